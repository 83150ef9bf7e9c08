import type { Action, Situation } from '../../../battle/action.ts';
import { endTurn } from '../../../battle/actions/end-turn.ts';
import { flashlight } from '../../../battle/actions/flashlight.ts';
import { grenade } from '../../../battle/actions/grenade.ts';
import { meleeAction } from '../../../battle/actions/melee.ts';
import { move } from '../../../battle/actions/move.ts';
import { patchSuit } from '../../../battle/actions/patch-suit.ts';
import { propel } from '../../../battle/actions/propel.ts';
import { shutDoor } from '../../../battle/actions/shut-door.ts';
import { swapWeapons } from '../../../battle/actions/swap-weapon.ts';
import { workConsole } from '../../../battle/actions/work-console.ts';
import { workSwitch } from '../../../battle/actions/work-switch.ts';
import { afterAction } from '../../../battle/spending.ts';
import { aim } from '../../d20/actions/aim.ts';
import { fullAuto } from '../../d20/actions/full-auto.ts';
import { hack } from '../../d20/actions/hack.ts';
import { recharge, reload } from '../../d20/actions/handle-weapon.ts';
import { holdAngle } from '../../d20/actions/hold-angle.ts';
import { dropProne, rise, rising } from '../../d20/actions/posture.ts';
import { shoot } from '../../d20/actions/shoot.ts';
import { treat } from '../../d20/actions/treat.ts';
import { loadedThruster } from '../../d20/ammunition.ts';
import { grenadierOf } from '../../d20/blast.ts';
import { MOVE_POINTS } from '../../d20/turn.ts';
import { communicate } from '../../quality/actions/communicate.ts';
import { inPosition } from '../../quality/actions/in-position.ts';
import { rallyAction } from '../../quality/actions/rally.ts';
import { offensive, unlessSuppressed } from '../../quality/restraint.ts';
import { taskTrial } from '../../quality/tasks.ts';
import { isFloating, waryMove, waryPropel } from '../../quality/wary-move.ts';
import { FUSED_BRAWLING } from '../brawling.ts';
import { GUNPLAY } from '../gunplay.ts';
import { MOTION } from '../momentum.ts';
import type { Sheet } from '../sheet.ts';
import { brake } from './brake.ts';
import { grabOrder } from './grab-order.ts';

function hasWholeMove({ turn }: Situation<Sheet>): boolean {
  return turn.movePoints === MOVE_POINTS;
}

/** A suppressed floater propels himself in place of his move to cover (Q19). */
function propelsAsMove(situation: Situation<Sheet>): boolean {
  return situation.soldier.pinned && isFloating(situation) && hasWholeMove(situation);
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

const propelAction = propel<Sheet>(MOTION, loadedThruster, (situation) =>
  propelsAsMove(situation) ? { ...situation.turn, movePoints: 0 } : afterAction(situation.turn),
);

export const TREATING = { bare: 8, medkit: 4 };
export const HACKING = { light: 8, heavy: 10 };

const treatAction = treat<Sheet>(
  {
    rule: 'F10',
    help: `Stop a friend bleeding out: First Aid against d${TREATING.bare}, or d${TREATING.medkit} with a medkit.`,
  },
  (medic, hasMedkit) =>
    taskTrial(medic, { skill: 'first-aid', difficulty: TREATING[hasMedkit ? 'medkit' : 'bare'] }),
);

const hackAction = hack<Sheet>(
  {
    rule: 'F10',
    locks: ['move', 'turn'],
    help: `Sensors/EW against d${HACKING.light}, or d${HACKING.heavy} for a heavy exoskeleton. A minor success takes its next move, and a major its turn.`,
  },
  (hacker, armour) =>
    taskTrial(hacker, {
      skill: 'sensors-ew',
      difficulty: HACKING[armour === 'heavy-exoskeleton' ? 'heavy' : 'light'],
    }),
);

const GRENADIER = grenadierOf(GUNPLAY);

/** Everything a soldier can do, in the order of the action bar. */
export const ACTIONS: readonly Action<Sheet>[] = [
  waryMove(move<Sheet>(MOTION, 'H6', rising), (turn) => ({ ...turn, movePoints: 0 })),
  rally,
  ...[
    shoot(GUNPLAY, 'single'),
    shoot(GUNPLAY, 'burst'),
    fullAuto(GUNPLAY, 'auto'),
    fullAuto(GUNPLAY, 'blind'),
    grenade(GRENADIER, 'grenade-launcher'),
    aim(GUNPLAY),
    holdAngle(GUNPLAY),
    grenade(GRENADIER, 'grenade'),
    meleeAction(FUSED_BRAWLING),
    hackAction,
  ].map(offensive),
  ...[
    workConsole<Sheet>(taskTrial),
    workSwitch<Sheet>(taskTrial),
    treatAction,
    patchSuit<Sheet>(),
    reload<Sheet>(),
    recharge<Sheet>(),
  ].map((action) => unlessSuppressed(action)),
  unlessSuppressed(waryPropel(propelAction), propelsAsMove),
  brake,
  unlessSuppressed(inPosition()),
  communicate(),
  ...[
    dropProne<Sheet>(),
    rise<Sheet>(),
    ...swapWeapons<Sheet>('H6', { aim: null }),
    shutDoor<Sheet>(),
  ].map((action) => unlessSuppressed(action)),
  flashlight(),
  grabOrder,
  endTurn('H6'),
];
