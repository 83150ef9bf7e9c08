import type { JSX } from 'preact';
import { findPlayer, PLAYERS } from '../../ai/index.ts';
import type { Side } from '../../battle/state.ts';
import { HUMAN, type Seats, type Skirmish } from '../../match/skirmish.ts';
import { SideMark } from '../parts/marks.tsx';
import { LEVELS } from '../skirmish.ts';

export function SeatField({
  skirmish,
  side,
  onChange,
}: {
  readonly skirmish: Skirmish;
  readonly side: Side;
  readonly onChange: (seats: Seats) => void;
}): JSX.Element {
  const { seats, scenario } = skirmish;
  return (
    <div class="stack tight">
      <label class="field">
        <span class="eyebrow">
          <SideMark side={side} /> {scenario.sides[side].name}
        </span>
        <select
          value={seats[side]}
          onChange={({ currentTarget: { value } }) =>
            onChange(side === 0 ? [value, seats[1]] : [seats[0], value])
          }
        >
          <option value={HUMAN}>Human</option>
          <optgroup label="AI">
            {LEVELS.map(({ id, name }) => (
              <option key={id} value={id}>
                {name} AI
              </option>
            ))}
          </optgroup>
          <optgroup label="Yardsticks, for measuring the AI">
            {PLAYERS.filter(({ yardstick }) => yardstick).map(({ id, name }) => (
              <option key={id} value={id}>
                {name} (yardstick)
              </option>
            ))}
          </optgroup>
        </select>
      </label>
      <p class="dim small">{findPlayer(seats[side])?.description ?? scenario.sides[side].orders}</p>
    </div>
  );
}
