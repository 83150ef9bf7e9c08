import { shortScatter } from '../../../battle/scatter.ts';
import { defineRule } from '../../../dice/rule.ts';
import { STILL, type Vector } from '../../../grid/square.ts';
import { type Check, type Checked, holdsOff, rollTwo, skillRoll } from './check.ts';
import { type Damage, damageRoll } from './damage.ts';
import { type Frame, type Upshot, upshotOf } from './injury.ts';

export interface Defence {
  readonly kind: 'dodge' | 'parry';
  readonly check: Check;
}

interface Contest {
  readonly attack: Check;
  readonly defence: Defence | null;
}

interface Contested {
  readonly result: 'fumble' | 'miss' | 'resisted' | 'hit' | 'critical';
  /** The defender fumbled his parry. */
  readonly slips?: boolean;
  /** A critical parry broke the attacker's weapon (U4). */
  readonly breaks?: boolean;
  /** The parry was good enough to return the blow (U8). */
  readonly returns?: boolean;
}

export const RETURN_MARGIN = 3;
const BREAKS_UP_TO = 6;

export const breakage = defineRule<null, boolean>({
  id: '2d6.breakage',
  number: 'U4',
  run: (_, dice) => rollTwo(dice) <= BREAKS_UP_TO,
  tell: (_, [first = 0, second = 0], breaks) =>
    `A critical parry rolls ${first + second}, needs ${BREAKS_UP_TO} or less: ${breaks ? 'it breaks any weapon' : 'nothing breaks'}`,
});

export const resistance = defineRule<
  { readonly defence: Defence; readonly attack: Checked },
  Omit<Contested, 'result'> & { readonly holds: boolean }
>({
  id: '2d6.resist',
  number: 'U7',
  run({ defence, attack }, dice) {
    const own = dice.apply(skillRoll, defence.check);
    const holds = holdsOff(own, attack);
    if (defence.kind === 'dodge') return { holds };
    if (!holds) return { holds, slips: own.grade === 'fumble' };
    const breaks = own.grade === 'critical' && dice.apply(breakage, null);
    return { holds, breaks, returns: own.pass >= attack.pass + RETURN_MARGIN };
  },
  tell: ({ defence, attack }, _, { holds }) =>
    `His ${defence.kind} must pass by ${attack.pass} or roll double 1, and ${holds ? 'does' : 'does not'}`,
});

/** An attack roll, and the dodge or parry that meets it if it succeeds (U4, U7, U8). */
export const contest = defineRule<Contest, Contested>({
  id: '2d6.contest',
  number: 'U7',
  run({ attack: check, defence }, dice) {
    const attack = dice.apply(skillRoll, check);
    if (attack.pass === 0) return { result: attack.grade === 'fumble' ? 'fumble' : 'miss' };
    const lands = attack.grade === 'critical' ? 'critical' : 'hit';
    if (!defence) return { result: lands };
    const { holds, ...rest } = dice.apply(resistance, { defence, attack });
    return { result: holds ? 'resisted' : lands, ...rest };
  },
});

interface AttackInput extends Contest {
  readonly damage: Damage;
}

interface Attacked extends Contested {
  readonly damage: number;
}

const doubling = defineRule<number, number>({
  id: '2d6.doubling',
  number: 'U4',
  run: (damage) => 2 * damage,
  tell: (damage, _, doubled) => `The critical doubles ${damage} to ${doubled}`,
});

/** An attack to its damage, which a critical doubles after its minimum (U4, U7, U9). */
export const attackRoll = defineRule<AttackInput, Attacked>({
  id: '2d6.attack',
  number: 'U7',
  run({ damage, ...input }, dice) {
    const contested = dice.apply(contest, input);
    if (contested.result !== 'hit' && contested.result !== 'critical')
      return { ...contested, damage: 0 };
    const rolled = dice.apply(damageRoll, damage);
    return {
      ...contested,
      damage: contested.result === 'hit' ? rolled : dice.apply(doubling, rolled),
    };
  },
});

export interface Wounding extends Attacked {
  readonly upshot: Upshot;
}

/** An attack, and what its damage does to the target. */
export const woundingAttack = defineRule<AttackInput & { readonly frame: Frame }, Wounding>({
  id: '2d6.wounding-attack',
  number: 'U7',
  run({ frame, ...input }, dice) {
    const attacked = dice.apply(attackRoll, input);
    return { ...attacked, upshot: upshotOf(dice, frame, attacked.damage) };
  },
});

/** One soldier in a blast, who takes its damage unless he dodges (U32). */
export const blastRoll = defineRule<
  { readonly dodge: Check; readonly damage: Damage; readonly frame: Frame },
  Wounding
>({
  id: '2d6.blast',
  number: 'U32',
  run({ dodge, damage: input, frame }, dice) {
    if (dice.apply(skillRoll, dodge).pass > 0)
      return { result: 'resisted', damage: 0, upshot: 'stands' };
    const damage = dice.apply(damageRoll, input);
    return { result: 'hit', damage, upshot: upshotOf(dice, frame, damage) };
  },
  tell: (_, __, { result }) =>
    `He must dodge it, and ${result === 'resisted' ? 'does' : 'does not'}`,
});

/** A throw or a launch, which scatters if it fails (U32). */
export const lobRoll = defineRule<Check, { readonly fumbled: boolean; readonly by: Vector }>({
  id: '2d6.throw',
  number: 'U32',
  run(input, dice) {
    const { pass, grade } = dice.apply(skillRoll, input);
    return { fumbled: grade === 'fumble', by: pass > 0 ? STILL : dice.apply(shortScatter, null) };
  },
});
