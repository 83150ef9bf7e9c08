import type { Situation } from '../../battle/action.ts';
import { type Choice, check } from '../../battle/check.ts';
import { isRefusal } from '../../battle/command.ts';
import { lineOfFire } from '../../grid/cover.ts';
import { march } from '../../grid/march.ts';
import { vantageOn } from '../../grid/sight.ts';
import type { Reading } from './reading.ts';
import { WEIGHTS, weightOf } from './weights.ts';

export interface Ambush extends Choice {
  readonly worth: number;
}

/** Watches laid where each enemy who is out of his line would first come into it. */
export function ambushes({ ruleset, contacts }: Reading, situation: Situation): Ambush[] {
  const { view, soldier } = situation;
  const action = ruleset.actions.find(({ purpose }) => purpose === 'watch');
  if (!action) return [];
  return contacts.slice(0, 2).flatMap(({ enemy, certainty }) => {
    if (lineOfFire(view.board, soldier, enemy)) return [];
    const way = march(view.board, enemy.at, soldier.at)?.slice(0, ruleset.freshTurn.movePoints);
    const at = way?.find((square) => vantageOn(view.board, soldier, square));
    if (!at) return [];
    const command = { action: action.id, at };
    const plan = check(ruleset, situation, command);
    const worth =
      WEIGHTS.ambush * certainty * weightOf(ruleset.threat(view, soldier, { ...enemy, at }));
    return isRefusal(plan) ? [] : [{ action, command, plan, worth }];
  });
}
