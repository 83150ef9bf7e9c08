import { modifiers } from '../dice/modifier.ts';
import { attackRoll } from '../rulesets/2d6/rules/attack.ts';
import { plainCheck, skillRoll } from '../rulesets/2d6/rules/check.ts';
import type { Damage } from '../rulesets/2d6/rules/damage.ts';
import { decoy, gunneryRoll, manoeuvre } from '../rulesets/2d6/rules/dogfight.ts';
import { coma, knockout, poison } from '../rulesets/2d6/rules/injury.ts';
import { optional, whole } from './inputs.ts';
import { asItIs, type PublicRule, publicRule } from './public-rule.ts';

const skillNumber = whole(-100, 100);
const attribute = whole(0, 100);
const level = optional(whole(0, 100), 0);
const DAMAGE = { dice: whole(1, 30), bonus: optional(whole(-100, 100), 0) };

function damageOf({ dice, bonus }: { readonly dice: number; readonly bonus: number }): Damage {
  return { dice, modifiers: modifiers({ bonus }) };
}

export const ROLL_UNDER_RULES: readonly PublicRule[] = [
  publicRule({
    id: '2d6.check',
    summary: 'a roll under a skill number (U1 to U5)',
    inputs: { number: skillNumber, level, modifier: optional(skillNumber, 0) },
    rule: skillRoll,
    prepare: ({ modifier, ...check }) => ({ ...check, modifiers: modifiers({ modifier }) }),
    answer: ({ grade }) => grade,
    order: ['fumble', 'fail', 'success', 'critical'],
  }),
  publicRule({
    id: '2d6.attack',
    summary: 'the damage of an attack that may be resisted (U4, U7, U9)',
    inputs: { number: skillNumber, ...DAMAGE, level, defence: optional(skillNumber, 0) },
    rule: attackRoll,
    prepare: (given) => ({
      attack: { ...plainCheck(given.number), level: given.level },
      defence:
        given.defence === 0 ? null : ({ kind: 'dodge', check: plainCheck(given.defence) } as const),
      damage: damageOf(given),
    }),
    answer: ({ damage }) => damage,
  }),
  publicRule({
    id: '2d6.knockout',
    summary: 'whether one hit knocks a soldier out (U12)',
    inputs: { endurance: attribute, damage: whole(0, 1000) },
    rule: knockout,
    prepare: asItIs,
    answer: asItIs,
    order: ['out', 'stands'],
  }),
  publicRule({
    id: '2d6.poison',
    summary: 'how far a poison takes effect (U17)',
    inputs: { endurance: attribute, strength: attribute },
    rule: poison,
    prepare: asItIs,
    answer: asItIs,
    order: ['full', 'lesser'],
  }),
  publicRule({
    id: '2d6.coma',
    summary: 'the most days that a coma lasts (U14)',
    inputs: { endurance: attribute },
    rule: coma,
    prepare: asItIs,
    answer: asItIs,
  }),
  publicRule({
    id: '2d6.manoeuvre',
    summary: 'a dogfight’s manoeuvre, and the gunnery penalty after it (U22, U24)',
    inputs: { attacker: skillNumber, defender: skillNumber },
    rule: manoeuvre,
    prepare: asItIs,
    answer: asItIs,
  }),
  publicRule({
    id: '2d6.gunnery',
    summary: 'the damage of one set of a fighter’s guns (U25, U26)',
    inputs: { number: skillNumber, ...DAMAGE, sets: optional(whole(1, 20), 1) },
    rule: gunneryRoll,
    prepare: (given) => ({ number: given.number, damage: damageOf(given), sets: given.sets }),
    answer: ({ damage }) => damage,
  }),
  publicRule({
    id: '2d6.decoy',
    summary: 'a missile against a decoy (U28)',
    inputs: { ecm: skillNumber, missile: skillNumber },
    rule: decoy,
    prepare: asItIs,
    answer: asItIs,
    order: ['miss', 'decoyed', 'hit'],
  }),
];
