import type { Situation } from '../../battle/action.ts';
import { type Choice, check } from '../../battle/check.ts';
import { isRefusal } from '../../battle/command.ts';
import { lineOfFire } from '../../grid/cover.ts';
import { march } from '../../grid/march.ts';
import { vantageOn } from '../../grid/sight.ts';
import { includes, type Square } from '../../grid/square.ts';
import type { Reading } from './reading.ts';
import { WEIGHTS, weightOf } from './weights.ts';

export interface Ambush extends Choice {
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
    const way = march(view.board, enemy.at, soldier.at)?.slice(
      0,
      ruleset.freshTurn(enemy).movePoints,
    );
    const at = way?.find((square) => vantageOn(view.board, soldier, square));
    if (!at) return [];
    const shot = weightOf(ruleset.threat(view, soldier, { ...enemy, at }));
    return [{ at, worth: certainty * tempo * shot }];
  });
}

/** Angles and cones laid where the enemies who are out of his line would first come into it. */
export function ambushes(reading: Reading, situation: Situation): Ambush[] {
  const { ruleset } = reading;
  const all = openings(reading, situation).sort((a, b) => b.worth - a.worth);
  const actions = ruleset.actions.filter(({ purpose }) => ['watch', 'cone'].includes(purpose));
  return all.slice(0, MOST_OPENINGS).flatMap(({ at }) =>
    actions.flatMap((action) => {
      const command = { action: action.id, at };
      const plan = check(ruleset, situation, command);
      if (isRefusal(plan)) return [];
      const [first = 0, ...others] = all
        .filter((opening) => includes(plan.watch?.squares ?? [], opening.at))
        .map(({ worth }) => worth);
      const rest = others.reduce((sum, worth) => sum + worth, 0);
      // An angle fires once, and a cone at everyone.
      const worth =
        action.purpose === 'cone'
          ? WEIGHTS.coneAmbush * (first + rest)
          : WEIGHTS.ambush * (first + rest / 3);
      return [{ action, command, plan, worth }];
    }),
  );
}
