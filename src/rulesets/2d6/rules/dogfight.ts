import { type Modifier, modifiers, total } from '../../../dice/modifier.ts';
import { type Dice, defineRule } from '../../../dice/rule.ts';
import { type Check, type Checked, holdsOff, plainCheck, rollTwo, skillRoll } from './check.ts';
import { type Damage, damageRoll } from './damage.ts';

export interface Manoeuvre {
  readonly attacker: number;
  readonly defender: number;
  readonly attackerModifiers?: readonly Modifier[];
  readonly defenderModifiers?: readonly Modifier[];
}

/** Piloting resisted by Piloting: `held`, or the penalty that the attacker fires at (U22, U24). */
export const manoeuvre = defineRule<Manoeuvre, 'held' | number>({
  id: '2d6.manoeuvre',
  number: 'U24',
  run({ attacker, defender, attackerModifiers, defenderModifiers }, dice) {
    const attack = dice.apply(skillRoll, plainCheck(attacker, attackerModifiers));
    if (attack.pass === 0) return 'held';
    const defence = dice.apply(skillRoll, plainCheck(defender, defenderModifiers));
    return holdsOff(defence, attack) ? 'held' : defence.pass;
  },
});

const GLANCES_UP_TO = 2;
const MAXIMUM_FROM = 6;
const CRITICAL_UP_TO = 5;

export const criticalHit = defineRule<null, boolean>({
  id: '2d6.critical-hit',
  number: 'U26',
  run: (_, dice) => rollTwo(dice) <= CRITICAL_UP_TO,
  tell: (_, [first = 0, second = 0], critical) =>
    `${first + second}, needs ${CRITICAL_UP_TO} or less: ${critical ? 'a' : 'no'} critical hit`,
});

export interface Gunnery {
  readonly number: number;
  readonly modifiers?: readonly Modifier[];
  readonly damage: Damage;
  /** The sets of guns in the barrage that this is one of (U25). */
  readonly sets: number;
}

export const HITS = [
  'fumble',
  'miss',
  'dodged',
  'decoyed',
  'glance',
  'solid',
  'excellent',
] as const;

/** What came of one set of guns, or of one missile. */
export interface Strike {
  readonly hit: (typeof HITS)[number];
  readonly damage: number;
  readonly critical: boolean;
}

export function harmless(hit: Strike['hit']): Strike {
  return { hit, damage: 0, critical: false };
}

export function gunneryCheck({ number, modifiers: list = [], sets }: Gunnery): Check {
  return plainCheck(number, [...list, ...modifiers({ barrage: 1 - sets })]);
}

/** A glance, the rolled damage or the maximum, by the pass (U26). */
export function strikeOf({ grade, pass }: Checked, damage: Damage, dice: Dice): Strike {
  if (pass === 0) return harmless(grade === 'fumble' ? 'fumble' : 'miss');
  if (pass <= GLANCES_UP_TO) return { hit: 'glance', damage: damage.dice, critical: false };
  if (pass < MAXIMUM_FROM)
    return { hit: 'solid', damage: dice.apply(damageRoll, damage), critical: false };
  const most = Math.max(damage.dice, 6 * damage.dice + total(damage.modifiers));
  return { hit: 'excellent', damage: most, critical: dice.apply(criticalHit, null) };
}

/** One set of a fighter's guns (U25, U26). */
export const gunneryRoll = defineRule<Gunnery, Strike>({
  id: '2d6.gunnery',
  number: 'U26',
  run: (input, dice) => strikeOf(dice.apply(skillRoll, gunneryCheck(input)), input.damage, dice),
});

interface Decoying {
  readonly ecm: number;
  readonly missile: number;
  readonly ecmModifiers?: readonly Modifier[];
  readonly missileModifiers?: readonly Modifier[];
}

/** A missile misses if it fails its own roll, and is decoyed by a greater ECM pass (U28). */
export const decoy = defineRule<Decoying, 'miss' | 'decoyed' | 'hit'>({
  id: '2d6.decoy',
  number: 'U28',
  run({ ecm, missile, ecmModifiers, missileModifiers }, dice) {
    const { pass } = dice.apply(skillRoll, plainCheck(missile, missileModifiers));
    if (pass === 0) return 'miss';
    return dice.apply(skillRoll, plainCheck(ecm, ecmModifiers)).pass > pass ? 'decoyed' : 'hit';
  },
});
