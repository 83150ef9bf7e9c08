import type { JSX } from 'preact';
import { PLAYERS } from '../../ai/index.ts';
import type { PerSide, Side } from '../../battle/state.ts';
import { HUMAN, type Seats } from '../../match/skirmish.ts';
import { SideMark } from '../parts/marks.tsx';
import type { Seatable } from './describe.ts';

export function SeatField({
  seats,
  sides,
  players = PLAYERS,
  side,
  onChange,
}: {
  readonly seats: Seats;
  readonly sides: PerSide<{ readonly name: string; readonly orders: string }>;
  readonly players?: readonly Seatable[];
  readonly side: Side;
  readonly onChange: (seats: Seats) => void;
}): JSX.Element {
  const chosen = players.find(({ id }) => id === seats[side]);
  return (
    <div class="stack tight">
      <label class="field">
        <span class="eyebrow">
          <SideMark side={side} /> {sides[side].name}
        </span>
        <select
          value={seats[side]}
          onChange={({ currentTarget: { value } }) =>
            onChange(side === 0 ? [value, seats[1]] : [seats[0], value])
          }
        >
          <option value={HUMAN}>Human</option>
          <optgroup label="AI">
            {players
              .filter(({ yardstick }) => !yardstick)
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {name} AI
                </option>
              ))}
          </optgroup>
          <optgroup label="Yardsticks, for measuring the AI">
            {players
              .filter(({ yardstick }) => yardstick)
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {name} (yardstick)
                </option>
              ))}
          </optgroup>
        </select>
      </label>
      <p class="dim small">{chosen?.description ?? sides[side].orders}</p>
    </div>
  );
}
