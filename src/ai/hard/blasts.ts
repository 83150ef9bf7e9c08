import type { Situation } from '../../battle/action.ts';
import { type Choice, isOpen } from '../../battle/check.ts';
import { knownEnemies } from '../../battle/view.ts';
import { distance, type Square, stepsBetween } from '../../grid/square.ts';
import { attempt } from '../choices.ts';
import { BLAST_RANGE } from '../normal/deeds.ts';
import type { Survey } from './survey.ts';

const MOST_GAPS = 2;

/** Grenades aimed between two enemies, who stand too far apart for one at either to catch both. */
export function blastsBetween({ ruleset }: Survey, situation: Situation): Choice[] {
  const { view, soldier } = situation;
  const near = knownEnemies(view, soldier.side).filter(
    ({ at }) => distance(at, soldier.at) <= BLAST_RANGE,
  );
  const gaps = near
    .flatMap(({ at: first }, place) =>
      near
        .slice(place + 1)
        .filter(({ at }) => stepsBetween(first, at) === 2)
        .map(
          ({ at }): Square => ({
            x: Math.round((first.x + at.x) / 2),
            y: Math.round((first.y + at.y) / 2),
          }),
        ),
    )
    .slice(0, MOST_GAPS);
  return gaps.flatMap((gap) =>
    ruleset.actions
      .filter((action) => action.purpose === 'blast' && isOpen(action, situation))
      .flatMap((action) =>
        attempt(ruleset, situation, action, { at: action.aimFor?.(situation, gap) ?? gap }),
      ),
  );
}
