import type { Action } from '../../../../battle/action.ts';
import { directFire } from '../../../../battle/actions/direct-fire.ts';
import { endTurn } from '../../../../battle/actions/end-turn.ts';
import { flashlight } from '../../../../battle/actions/flashlight.ts';
import { type Explosive, grenade } from '../../../../battle/actions/grenade.ts';
import { meleeAction } from '../../../../battle/actions/melee.ts';
import { patchSuit } from '../../../../battle/actions/patch-suit.ts';
import { propel } from '../../../../battle/actions/propel.ts';
import { shutDoor } from '../../../../battle/actions/shut-door.ts';
import { swapWeapons } from '../../../../battle/actions/swap-weapon.ts';
import { workConsole } from '../../../../battle/actions/work-console.ts';
import { workSwitch } from '../../../../battle/actions/work-switch.ts';
import { barredWhen, onlyFor } from '../../../../battle/restrictions.ts';
import { afterAction } from '../../../../battle/spending.ts';
import { isVehicle } from '../../../../battle/state.ts';
import type { Trials } from '../../../../battle/trial.ts';
import { communicate } from '../../actions/communicate.ts';
import { inPosition } from '../../actions/in-position.ts';
import { rallyAction } from '../../actions/rally.ts';
import { offensive, unlessSuppressed } from '../../restraint.ts';
import { taskTrial } from '../../tasks.ts';
import { isFloating, waryMove, waryPropel } from '../../wary-move.ts';
import { QUALITY_BRAWLING } from '../brawling.ts';
import { mainGun, missileRack, weaponInHand } from '../firearms.ts';
import { QUALITY_MOTION, type QualitySheet } from '../sheet.ts';
import { costingAnAction, firing, keeping, payPoints, whyHeldFast } from '../turn.ts';
import { boardVehicle, leaveVehicle, turnVehicle } from './crewing.ts';
import { GUIDED_FIRE, lockOnAction, MOUNTED_FIRE } from './mounts.ts';
import { combatMove, evade, steadyMove } from './moves.ts';
import { clearJam, explosiveOf, HAND_FIRE, QUALITY_GRENADIER, unfiredThruster } from './weapons.ts';

type Deed = Action<QualitySheet>;

const onFoot = (action: Deed): Deed => onlyFor((soldier) => !isVehicle(soldier), action);
const mounted = (action: Deed): Deed => onlyFor(isVehicle, action);
const chore = (action: Deed): Deed => costingAnAction(unlessSuppressed(action));
const attack = (action: Deed): Deed => costingAnAction(offensive(action));

/** A hero who freezes loses an action, or else the rest of a halted move (Q20). */
const wary = (action: Deed): Deed =>
  waryMove(action, (turn) => (turn.actions > 0 ? afterAction(turn) : keeping(turn, 0)));

const lobbed = (weapon: Explosive): Deed =>
  attack(firing(grenade(QUALITY_GRENADIER, weapon), (soldier) => explosiveOf(soldier, weapon)));

const trials: Trials<QualitySheet> = (soldier, job) =>
  taskTrial(soldier, job, soldier.sheet.wounds);

const propelling: Deed = unlessSuppressed(
  waryPropel(barredWhen(propel(QUALITY_MOTION, unfiredThruster), whyHeldFast)),
  isFloating,
);

/** Everything a soldier or a vehicle can do, in the order of the action bar. */
export const QUALITY_ACTIONS: readonly Deed[] = [
  wary(steadyMove),
  costingAnAction(
    rallyAction(({ turn }) => ({ turn: afterAction(turn), remark: 'It takes an action.' })),
  ),
  attack(firing(directFire(QUALITY_MOTION, HAND_FIRE), weaponInHand)),
  attack(firing(directFire(QUALITY_MOTION, MOUNTED_FIRE), mainGun)),
  attack(firing(directFire(QUALITY_MOTION, GUIDED_FIRE), missileRack)),
  attack(lockOnAction),
  lobbed('grenade-launcher'),
  lobbed('grenade'),
  chore(clearJam),
  ...[
    attack(meleeAction(QUALITY_BRAWLING)),
    chore(workConsole(trials)),
    chore(workSwitch(trials)),
    chore(patchSuit()),
    chore(boardVehicle),
    costingAnAction(propelling),
    costingAnAction(wary(combatMove)),
    costingAnAction(wary(evade)),
    chore(inPosition()),
    costingAnAction(communicate()),
    ...swapWeapons<QualitySheet>('Q9').map((swap) => unlessSuppressed(swap)),
    unlessSuppressed(shutDoor<QualitySheet>(payPoints)),
    flashlight<QualitySheet>(),
  ].map(onFoot),
  chore(leaveVehicle),
  mounted(turnVehicle),
  endTurn('Q9'),
];
