import { type Action, afterAction, type Situation } from '../../../battle/action.ts';
import { endTurn } from '../../../battle/end-turn.ts';
import { shutDoor } from '../../../battle/shut-door.ts';
import { hasFooting } from '../../../grid/board.ts';
import { aim } from '../../d20/actions/aim.ts';
import { fullAuto } from '../../d20/actions/full-auto.ts';
import { grenade } from '../../d20/actions/grenade.ts';
import { reload, swapWeapon } from '../../d20/actions/handle-weapon.ts';
import { holdAngle } from '../../d20/actions/hold-angle.ts';
import { MOVE_POINTS, move } from '../../d20/actions/move.ts';
import { dropProne, rise } from '../../d20/actions/posture.ts';
import { propel } from '../../d20/actions/propel.ts';
import { shoot } from '../../d20/actions/shoot.ts';
import { communicate } from '../../quality/actions/communicate.ts';
import { inPosition } from '../../quality/actions/in-position.ts';
import { rallyAction } from '../../quality/actions/rally.ts';
import { workConsole } from '../../quality/actions/work-console.ts';
import { offensive, unlessSuppressed } from '../../quality/restraint.ts';
import { waryMove } from '../../quality/wary-move.ts';
import { GUNPLAY } from '../gunplay.ts';
import { MOTION } from '../momentum.ts';
import type { Sheet } from '../sheet.ts';
import { grabOrder } from './grab-order.ts';
import { meleeAction } from './melee.ts';
import { treat } from './treat.ts';

function hasWholeMove({ turn }: Situation<Sheet>): boolean {
  return turn.movePoints === MOVE_POINTS;
}

/** A suppressed floater propels himself in place of his move to cover (Q19). */
function propelsAsMove(situation: Situation<Sheet>): boolean {
  const { view, soldier } = situation;
  return soldier.pinned && !hasFooting(view.board, soldier.at) && hasWholeMove(situation);
}

/** A rally takes the turn's movement while that is unspent, and otherwise the action (F6). */
const rally = rallyAction<Sheet>((situation) =>
  hasWholeMove(situation)
    ? {
        turn: { ...situation.turn, movePoints: 0 },
        remark: 'It takes his movement. He can then act, or try again.',
      }
    : { turn: afterAction(situation.turn), remark: 'It takes his action, and ends his turn.' },
);

const propelAction = propel(GUNPLAY, (situation) =>
  propelsAsMove(situation) ? { ...situation.turn, movePoints: 0 } : afterAction(situation.turn),
);

/** Everything a soldier can do, in the order of the action bar. */
export const ACTIONS: readonly Action<Sheet>[] = [
  waryMove(move(MOTION)),
  rally,
  offensive(shoot(GUNPLAY, 'single')),
  offensive(shoot(GUNPLAY, 'burst')),
  offensive(fullAuto(GUNPLAY, 'auto')),
  offensive(fullAuto(GUNPLAY, 'blind')),
  offensive(grenade(GUNPLAY, 'grenade-launcher')),
  offensive(aim(GUNPLAY)),
  offensive(holdAngle(GUNPLAY)),
  offensive(grenade(GUNPLAY, 'grenade')),
  offensive(meleeAction),
  unlessSuppressed(workConsole()),
  unlessSuppressed(treat),
  unlessSuppressed(reload()),
  unlessSuppressed(propelAction, propelsAsMove),
  unlessSuppressed(inPosition()),
  communicate(),
  unlessSuppressed(dropProne()),
  unlessSuppressed(rise()),
  unlessSuppressed(swapWeapon()),
  unlessSuppressed(shutDoor()),
  grabOrder,
  endTurn(),
];
