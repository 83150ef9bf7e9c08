import { modifiers, total } from '../../../dice/modifier.ts';
import { defineRule } from '../../../dice/rule.ts';
import { holdsOff, plainCheck, rollTwo, skillRoll } from './check.ts';
import { type Damage, damageRoll } from './damage.ts';

/** Piloting resisted by Piloting: `held`, or the penalty that the attacker fires at (U22, U24). */
export const manoeuvre = defineRule<
  { readonly attacker: number; readonly defender: number },
  'held' | number
>({
  id: '2d6.manoeuvre',
  number: 'U24',
  run({ attacker, defender }, dice) {
    const attack = dice.apply(skillRoll, plainCheck(attacker));
    if (attack.pass === 0) return 'held';
    const defence = dice.apply(skillRoll, plainCheck(defender));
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
    `Maximum damage. ${first + second}, needs ${CRITICAL_UP_TO} or less: ${critical ? 'a' : 'no'} critical hit`,
});

export interface Gunnery {
  readonly number: number;
  readonly damage: Damage;
  /** The sets of guns in the barrage that this is one of (U25). */
  readonly sets: number;
}

/** One set of a fighter's guns: a glance, the rolled damage or the maximum, by the pass (U25, U26). */
export const gunneryRoll = defineRule<
  Gunnery,
  { readonly damage: number; readonly critical: boolean }
>({
  id: '2d6.gunnery',
  number: 'U26',
  run({ number, damage, sets }, dice) {
    const { pass } = dice.apply(skillRoll, plainCheck(number, modifiers({ barrage: 1 - sets })));
    if (pass <= GLANCES_UP_TO) return { damage: pass && damage.dice, critical: false };
    if (pass < MAXIMUM_FROM) return { damage: dice.apply(damageRoll, damage), critical: false };
    const most = Math.max(damage.dice, 6 * damage.dice + total(damage.modifiers));
    return { damage: most, critical: dice.apply(criticalHit, null) };
  },
});

/** A missile misses if it fails its own roll, and is decoyed by a greater ECM pass (U28). */
export const decoy = defineRule<
  { readonly ecm: number; readonly missile: number },
  'miss' | 'decoyed' | 'hit'
>({
  id: '2d6.decoy',
  number: 'U28',
  run({ ecm, missile }, dice) {
    const { pass } = dice.apply(skillRoll, plainCheck(missile));
    if (pass === 0) return 'miss';
    return dice.apply(skillRoll, plainCheck(ecm)).pass > pass ? 'decoyed' : 'hit';
  },
});
