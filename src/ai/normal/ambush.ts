import type { Situation } from '../../battle/action.ts';
import { type Choice, isOpen } from '../../battle/check.ts';
import { lineOfFire } from '../../grid/cover.ts';
import { march } from '../../grid/march.ts';
import { vantageOn } from '../../grid/sight.ts';
import { includes, type Square } from '../../grid/square.ts';
import { withinSteps } from '../../grid/steps.ts';
import { sum } from '../../numbers/sum.ts';
import { attempt } from '../choices.ts';
import type { Reading } from './reading.ts';
import { WEIGHTS, weightOf } from './weights.ts';

interface Ambush extends Choice {
  /** What it is worth against enemies who have yet to come into it. */
  readonly worth: number;
}

/** A square where an enemy would come into his line, and what a shot at him there is worth. */
interface Opening {
  readonly at: Square;
  readonly worth: number;
}

const MOST_OPENINGS = 2;

function openings({ ruleset, contacts }: Reading, { view, soldier }: Situation): Opening[] {
  return contacts.flatMap(({ enemy, certainty, tempo }) => {
    if (lineOfFire(view.board, soldier, enemy)) return [];
    const { movePoints } = ruleset.freshTurn(enemy);
    const isInLine = (square: Square): boolean => vantageOn(view.board, soldier, square) !== null;
    // A march is slow to find, and most enemies are nowhere near his line.
    if (!withinSteps(view.board, enemy.at, movePoints).some(isInLine)) return [];
    const at = march(view.board, enemy.at, soldier.at)?.slice(0, movePoints).find(isInLine);
    if (!at) return [];
    const shot = weightOf(ruleset.threat(view, soldier, { ...enemy, at }));
    return [{ at, worth: certainty * tempo * shot }];
  });
}

/** Angles and cones laid where the enemies who are out of his line would first come into it. */
export function ambushes(reading: Reading, situation: Situation): Ambush[] {
  const { ruleset } = reading;
  const actions = ruleset.actions.filter(
    (action) => ['watch', 'cone'].includes(action.purpose) && isOpen(action, situation),
  );
  if (actions.length === 0) return [];
  const all = openings(reading, situation).sort((a, b) => b.worth - a.worth);
  return all.slice(0, MOST_OPENINGS).flatMap(({ at }) =>
    actions
      .flatMap((action) => attempt(ruleset, situation, action, { at }))
      .map((choice) => {
        const { action, plan } = choice;
        const [first = 0, ...others] = all
          .filter((opening) => includes(plan.watch?.squares ?? [], opening.at))
          .map(({ worth }) => worth);
        const rest = sum(others);
        // An angle fires once, and a cone at everyone.
        const worth =
          action.purpose === 'cone'
            ? WEIGHTS.coneAmbush * (first + rest)
            : WEIGHTS.ambush * (first + rest / 3);
        return { ...choice, worth };
      }),
  );
}
