import type { Action } from '../../battle/action.ts';
import { endTurn } from '../../battle/actions/end-turn.ts';
import { flashlight } from '../../battle/actions/flashlight.ts';
import { grenade } from '../../battle/actions/grenade.ts';
import { meleeAction } from '../../battle/actions/melee.ts';
import { move } from '../../battle/actions/move.ts';
import { patchSuit } from '../../battle/actions/patch-suit.ts';
import { propel } from '../../battle/actions/propel.ts';
import { shutDoor } from '../../battle/actions/shut-door.ts';
import { swapWeapons } from '../../battle/actions/swap-weapon.ts';
import { workConsole } from '../../battle/actions/work-console.ts';
import { workSwitch } from '../../battle/actions/work-switch.ts';
import { orderBy } from '../../battle/order-of-play.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { aim } from './actions/aim.ts';
import { fullAuto } from './actions/full-auto.ts';
import { hack } from './actions/hack.ts';
import { recharge, reload } from './actions/handle-weapon.ts';
import { holdAngle } from './actions/hold-angle.ts';
import { dropProne, rise, rising } from './actions/posture.ts';
import { shoot } from './actions/shoot.ts';
import { treat } from './actions/treat.ts';
import { loadedThruster } from './ammunition.ts';
import { grenadierOf } from './blast.ts';
import { saveBonus } from './body.ts';
import { D20_BRAWLING } from './printed/brawling.ts';
import { D20_CAREER } from './printed/career.ts';
import { jobCheck, skillCheck } from './printed/checks.ts';
import { PRINTED } from './printed/gunplay.ts';
import { type D20Sheet, d20Sheet } from './printed/sheet.ts';
import { d20Summary } from './printed/summary.ts';
import { rangingByIncrement } from './range.ts';
import { react } from './react.ts';
import { reflexOrder } from './rules/initiative.ts';
import { threatOf } from './threat.ts';
import { roundsLeft } from './toll.ts';
import { lapseAim, MOVE_THEN_ACT, settleForTurn, turnOf } from './turn.ts';
import { bleed } from './wounds.ts';

export const TREATING = { dc: 10, medkit: 5 };
export const HACKING_DC = 15;

const GRENADIER = grenadierOf(PRINTED);

const ACTIONS: readonly Action<D20Sheet>[] = [
  move<D20Sheet>(PRINTED.motion, 'H6', rising),
  shoot(PRINTED, 'single'),
  shoot(PRINTED, 'burst'),
  fullAuto(PRINTED, 'auto'),
  fullAuto(PRINTED, 'blind'),
  grenade(GRENADIER, 'grenade-launcher'),
  aim(PRINTED),
  holdAngle(PRINTED),
  grenade(GRENADIER, 'grenade'),
  meleeAction(D20_BRAWLING),
  hack<D20Sheet>(
    {
      rule: 'H25',
      locks: ['turn'],
      help: `Lock an exoskeleton for its next turn: Sensors/EW against DC ${HACKING_DC}.`,
    },
    (hacker) => skillCheck(hacker, { skill: 'sensors-ew', dc: HACKING_DC }),
  ),
  workConsole<D20Sheet>(jobCheck),
  workSwitch<D20Sheet>(jobCheck),
  treat<D20Sheet>(
    {
      rule: 'H22',
      help: `Stop a friend bleeding out: First Aid against DC ${TREATING.dc}, +${TREATING.medkit} with a medkit.`,
    },
    (medic, hasMedkit) =>
      skillCheck(medic, {
        skill: 'first-aid',
        dc: TREATING.dc,
        medkit: hasMedkit ? TREATING.medkit : 0,
      }),
  ),
  patchSuit(),
  reload(),
  recharge(),
  propel<D20Sheet>(PRINTED.motion, loadedThruster),
  dropProne(),
  rise(),
  ...swapWeapons<D20Sheet>('H6', { aim: null }),
  flashlight(),
  shutDoor(),
  endTurn('H6'),
];

/** Hard d20 as it is printed. */
export const D20: Ruleset<D20Sheet> = {
  ...PRINTED.motion,
  id: 'd20',
  name: 'Hard d20',
  description:
    'Fire modes, cover by body part, and hit points for all but heroes. Nobody is suppressed, and drift carries no momentum.',
  primer: [
    MOVE_THEN_ACT,
    {
      about: 'watch',
      title: 'Ducked is safe',
      text: 'Full cover hides a soldier until he attacks. Flank him, hold an angle on him, or use a grenade.',
      rule: 'H15',
    },
    {
      about: 'aid',
      title: 'Heroes take wounds',
      text: 'A hero’s wounds cost him on every roll, and he fights on through a mortal one. The rest have hit points.',
      rule: 'H20',
    },
  ],
  options: [],
  hasVehicles: false,
  rerollsOrder: false,
  actions: ACTIONS,
  freshTurn: turnOf,
  sheetFor: d20Sheet,
  summary: d20Summary,
  career: D20_CAREER,
  gearLeft: roundsLeft,
  threat: threatOf(PRINTED, D20_BRAWLING),
  ranging: rangingByIncrement,
  orderOfPlay(referee) {
    const { order } = referee.battle();
    if (order.length > 0) return { order, trace: null };
    return orderBy(referee, reflexOrder, ({ character }) => ({
      name: character.name,
      reflex: saveBonus(character),
    }));
  },
  beginTurn: settleForTurn,
  endTurn: lapseAim,
  endRound: bleed,
  react: (referee, watch, id) => react(PRINTED, referee, watch, id),
};
