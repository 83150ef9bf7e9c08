import type { JSX } from 'preact';
import { otherSide } from '../../battle/state.ts';
import { HUMAN, humanSides, type Seats } from '../../match/skirmish.ts';
import { Choice } from '../parts/choice.tsx';
import { LEVELS } from '../skirmish.ts';

/** The level of a lone player's opponent. It is left out for any other seating. */
export function LevelChoice({
  seats,
  onChange,
}: {
  readonly seats: Seats;
  readonly onChange: (seats: Seats) => void;
}): JSX.Element | null {
  const [person] = humanSides(seats);
  const level = person !== undefined && LEVELS.find(({ id }) => id === seats[otherSide(person)]);
  if (!level) return null;
  return (
    <div class="stack tight">
      <Choice
        legend="Opponent"
        value={level.id}
        names={Object.fromEntries(LEVELS.map(({ id, name }) => [id, name]))}
        onChange={(id) => onChange(person === 0 ? [HUMAN, id] : [id, HUMAN])}
      />
      <p class="dim small">{level.description} No level sees through fog or has better dice.</p>
    </div>
  );
}
