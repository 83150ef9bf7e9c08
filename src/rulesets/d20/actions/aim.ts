import type { Action, Situation } from '../../../battle/action.ts';
import { heldGun } from '../../../battle/armed.ts';
import { refuse } from '../../../battle/command.ts';
import { afterAction } from '../../../battle/spending.ts';
import { minus } from '../../../grid/square.ts';
import { perObject } from '../../../memo/per-object.ts';
import { lacksRounds, plainMode } from '../ammunition.ts';
import { type Body, changeBody, withBody } from '../body.ts';
import { comesUp } from '../exposure.ts';
import { firesIntoCover } from '../firing.ts';
import type { Gunplay } from '../gunplay.ts';
import { isExposed } from '../protection.ts';
import { AIM_BONUS } from '../rules/shot.ts';
import { marksOf } from './shoot.ts';

const NOBODY_EXPOSED = refuse('no-target', 'Aim needs an enemy who is exposed to him.');

/** Aiming at an exposed enemy, for a better shot next round (H12). */
export function aim<Sheet extends Body>(gunplay: Gunplay<Sheet>): Action<Sheet> {
  const marks = perObject((situation: Situation<Sheet>) =>
    marksOf(situation).filter(({ target, line, seen }) => seen && isExposed(target, line)),
  );
  return {
    id: 'aim',
    name: 'Aim',
    help: `+${AIM_BONUS} to a single shot or burst at this enemy next round, if he keeps still till then.`,
    rule: 'H12',
    purpose: 'aim',
    aimedAt: 'enemy',
    offered: ({ soldier }) => plainMode(soldier) !== null,
    barred: (situation) =>
      lacksRounds(situation.soldier, plainMode(situation.soldier) ?? 'single') ??
      (marks(situation).length > 0 ? null : NOBODY_EXPOSED),
    orders: (situation) => marks(situation).map(({ target }) => ({ target: target.id })),
    plan(situation, order) {
      const { view, soldier, turn } = situation;
      const mark = marks(situation).find(({ target }) => target.id === order.target);
      const weapon = heldGun(soldier)?.id;
      const mode = plainMode(soldier);
      if (!mark || !weapon || !mode) return NOBODY_EXPOSED;
      const { target, line } = mark;
      const blocked = firesIntoCover(view.board, soldier, target.at);
      if (blocked) return blocked;
      const aimed = { aim: { target: target.id, due: false } };
      const shooter = withBody(soldier, { ...aimed, exposed: true });
      const { prospect } = gunplay.shot({
        field: view,
        shooter,
        target,
        line,
        weapon,
        mode,
        through: false,
      });
      return {
        title: 'Aim',
        after: shooter,
        turn: afterAction(turn),
        prospects: [{ ...prospect, when: 'later' }],
        line: { from: line.origin, to: target.at },
        remark: 'The odds of next round’s shot, if both stay as they are. Aiming exposes him.',
        perform(referee) {
          if (!comesUp(gunplay, referee, soldier.id)) return;
          changeBody(referee, soldier.id, aimed);
          referee.change(soldier.id, { facing: minus(target.at, soldier.at) });
          const text = `takes aim at ${target.character.name}`;
          referee.note(soldier.id, { cue: 'ready', label: 'Aiming', text, rule: 'H12' });
        },
      };
    },
  };
}
