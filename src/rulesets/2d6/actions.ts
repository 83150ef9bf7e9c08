import type { Action, Situation } from '../../battle/action.ts';
import { directFire } from '../../battle/actions/direct-fire.ts';
import { endTurn } from '../../battle/actions/end-turn.ts';
import { flashlight } from '../../battle/actions/flashlight.ts';
import { grenade } from '../../battle/actions/grenade.ts';
import { meleeAction } from '../../battle/actions/melee.ts';
import { move } from '../../battle/actions/move.ts';
import { patchSuit } from '../../battle/actions/patch-suit.ts';
import { propel, type Thruster } from '../../battle/actions/propel.ts';
import { shutDoor } from '../../battle/actions/shut-door.ts';
import { swapWeapons } from '../../battle/actions/swap-weapon.ts';
import { workConsole } from '../../battle/actions/work-console.ts';
import { workSwitch } from '../../battle/actions/work-switch.ts';
import { directGun } from '../../battle/armed.ts';
import { refuse } from '../../battle/command.ts';
import { attributeOf } from '../../battle/damage.ts';
import type { Referee } from '../../battle/referee.ts';
import { amended, barredWhen, gated } from '../../battle/restrictions.ts';
import { simplePlan } from '../../battle/simple-plan.ts';
import { afterAction } from '../../battle/spending.ts';
import { callOf } from '../../dice/call.ts';
import { chanceThat, oddsOf } from '../../dice/odds.ts';
import { ROLL_UNDER_BRAWLING } from './brawling.ts';
import { ROLL_UNDER_GRENADIER } from './grenades.ts';
import { pickUp } from './mishaps.ts';
import { jobRoll, penaltyOf } from './numbers.ts';
import { GUNFIRE, THROWN_KNIFE } from './ranged.ts';
import { difficultyModifier, plainCheck, skillRoll, targetOf } from './rules/check.ts';
import { WORST_PENALTY } from './rules/injury.ts';
import { GUARDS, PLAIN_MOTION, type RollUnderSheet } from './sheet.ts';

type Deed = Action<RollUnderSheet>;

export const WHOLE_TURN = { movePoints: 5, actions: 1 };

/** At the worst penalty he needs a Moderate Endurance roll, or loses the action (U13). */
function effortful(action: Deed): Deed {
  return amended(action, (plan, { soldier, turn }) => {
    if (penaltyOf(soldier) < WORST_PENALTY) return plan;
    const input = plainCheck(attributeOf(soldier.character), [difficultyModifier('Moderate')]);
    const gate = {
      text: `Barely conscious: 2d6 under ${targetOf(input)}, or the action is lost`,
      chance: chanceThat(oddsOf(skillRoll, input), ({ pass }) => pass > 0),
      rule: 'U13',
      call: callOf(skillRoll, input),
    };
    const manages = (referee: Referee): boolean => {
      if (
        referee.roll(skillRoll, input, { soldier: soldier.id, purpose: 'struggles to act' }).pass >
        0
      )
        return true;
      referee.note(soldier.id, {
        cue: 'falter',
        label: 'Too weak',
        text: 'is too weak, and loses the action',
        rule: 'U13',
      });
      return false;
    };
    return gated(plan, gate, manages, afterAction(turn));
  });
}

function attack(action: Deed): Deed {
  return barredWhen(effortful(action), ({ soldier }) =>
    soldier.sheet.offBalance ? refuse('spent', 'A failed dodge has cost him this attack.') : null,
  );
}

const GUARD_WORDS: Readonly<
  Record<RollUnderSheet['guard'], readonly [name: string, help: string, text: string]>
> = {
  dodge: [
    'Dodge',
    'He tries to dodge every attack that would hit. Failing costs his next attack.',
    'will dodge',
  ],
  parry: [
    'Parry',
    'He parries in melee, and may return the blow. He stands against fire.',
    'will parry when he can',
  ],
  stand: ['Stand', 'He resists nothing, and so can fumble nothing.', 'will stand his ground'],
};

/** A standing order, which is free (U7). */
function guardOrder(guard: RollUnderSheet['guard']): Deed {
  const [name, help, text] = GUARD_WORDS[guard];
  return {
    id: guard,
    name,
    help: `A standing order. ${help}`,
    rule: 'U7',
    purpose: 'guard',
    aimedAt: 'self',
    engaged: ({ soldier }) => soldier.sheet.guard === guard,
    plan: ({ soldier, turn }) =>
      soldier.sheet.guard === guard
        ? refuse('pointless', 'That is his standing order already.')
        : simplePlan(soldier, {
            title: name,
            turn,
            change: { sheet: { guard } },
            note: { cue: 'ready', label: name, text, rule: 'U7' },
          }),
  };
}

/** Holding the turn, to take it after everyone else who is waiting (U6). */
const holdTurn: Deed = {
  id: 'hold-turn',
  name: 'Hold turn',
  help: 'Go to the end of this round’s order. If everyone who is left holds, the round ends.',
  rule: 'U6',
  purpose: 'wait',
  aimedAt: 'self',
  barred: ({ turn }) =>
    turn.movePoints === WHOLE_TURN.movePoints && !turn.used
      ? null
      : refuse('spent', 'He has already begun his turn.'),
  plan: ({ soldier, turn }) => ({
    title: 'Hold turn',
    after: soldier,
    turn: { ...turn, actions: 0, holds: true },
    perform: () => {},
  }),
};

function anyGun({ soldier }: Situation<RollUnderSheet>): Thruster | undefined {
  const gun = directGun(soldier);
  return gun && { gun, mode: 'single' };
}

/** Everything a soldier can do, in the order of the action bar. */
export const ROLL_UNDER_ACTIONS: readonly Deed[] = [
  move(PLAIN_MOTION, 'U32'),
  ...[
    directFire(PLAIN_MOTION, GUNFIRE),
    directFire(PLAIN_MOTION, THROWN_KNIFE),
    grenade(ROLL_UNDER_GRENADIER, 'grenade-launcher'),
    grenade(ROLL_UNDER_GRENADIER, 'grenade'),
    meleeAction(ROLL_UNDER_BRAWLING),
  ].map(attack),
  ...[
    workConsole(jobRoll),
    workSwitch(jobRoll),
    patchSuit<RollUnderSheet>(),
    pickUp,
    propel(PLAIN_MOTION, anyGun),
  ].map(effortful),
  ...GUARDS.map(guardOrder),
  holdTurn,
  ...swapWeapons<RollUnderSheet>('U32'),
  flashlight(),
  shutDoor(),
  endTurn('U32'),
];
