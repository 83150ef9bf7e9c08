import type { Facts } from '../../dice/call.ts';
import { total } from '../../dice/modifier.ts';
import { type Check, difficultyModifier, plainCheck } from '../../rulesets/2d6/rules/check.ts';
import type { Damage } from '../../rulesets/2d6/rules/damage.ts';
import { decoy, gunneryRoll, manoeuvre, type Strike } from '../../rulesets/2d6/rules/dogfight.ts';
import {
  approachRoll,
  SYSTEM_IDS,
  stuntRoll,
  systemHit,
} from '../../rulesets/2d6/rules/dogfight-flying.ts';
import { guidedMissile, unguidedMissile } from '../../rulesets/2d6/rules/dogfight-missiles.ts';
import { readStrike, STRIKES, STUNT_RESULTS } from '../../space/dogfight/forecasts/strikes.ts';
import { STUNT_ROLLS } from '../../space/dogfight/tables.ts';
import { flag, grouped, optional, whole } from '../inputs.ts';
import { toned, without } from '../legends.ts';
import { modifierList, modifiersIn, modifiersText } from '../modifier-list.ts';
import { asItIs, type PublicRule, publicRule } from '../public-rule.ts';
import { DAMAGE, damageIn } from './2d6-attacks.ts';
import { factsOfCheck, skillNumber } from './2d6-checks.ts';

const MODIFIERS = modifierList('Named modifiers');

function checkIn(number: number, text: string): Check {
  return plainCheck(number, modifiersIn(text));
}

function factsOfDamage({ dice, modifiers }: Damage): Facts {
  return { dice, bonus: total(modifiers) };
}

/** The inputs of the roll that may be made against a missile. */
const RESISTED = {
  against: optional(skillNumber('His skill number'), 10),
  againstModifiers: modifierList('His modifiers'),
};

function factsOfResisting(check: Check | null): Facts {
  return check ? { against: check.number, againstModifiers: modifiersText(check.modifiers) } : {};
}

const FROM_A_TABLE = { inputs: {}, example: {}, prepare: () => null, recall: () => ({}) };

const STRIKE = {
  answer: readStrike,
  amount: { name: 'damage', of: ({ damage }: Strike) => damage },
};

export const DOGFIGHT_RULES: readonly PublicRule[] = [
  publicRule({
    id: '2d6.manoeuvre',
    title: 'Dogfight manoeuvre',
    gist: 'a dogfight’s manoeuvre, and the gunnery penalty after it',
    cites: 'U22, U24',
    inputs: {
      attacker: skillNumber('Attacker’s Piloting'),
      attackerModifiers: modifierList('Attacker’s modifiers'),
      defender: skillNumber('Defender’s Piloting'),
      defenderModifiers: modifierList('Defender’s modifiers'),
    },
    example: { attacker: 11, defender: 9 },
    axis: 'Gunnery penalty',
    rule: manoeuvre,
    prepare: (given) => ({
      ...given,
      attackerModifiers: modifiersIn(given.attackerModifiers),
      defenderModifiers: modifiersIn(given.defenderModifiers),
    }),
    recall: ({ attackerModifiers = [], defenderModifiers = [], ...numbers }) => ({
      ...numbers,
      attackerModifiers: modifiersText(attackerModifiers),
      defenderModifiers: modifiersText(defenderModifiers),
    }),
    answer: asItIs,
    legend: toned({ held: 'neutral' }),
    goals: [0],
    amount: {
      name: 'penalty, when he fires',
      of: (outcome) => (outcome === 'held' ? null : outcome),
    },
  }),
  publicRule({
    id: '2d6.gunnery',
    title: 'Dogfight gunnery',
    gist: 'the damage of one set of a fighter’s guns',
    cites: 'U25, U26',
    inputs: {
      number: skillNumber('Gunnery'),
      modifiers: MODIFIERS,
      ...DAMAGE,
      sets: optional(whole('Sets in the barrage', [1, 20], [1, 4]), 1),
    },
    example: { number: 11, dice: 3, bonus: 2 },
    axis: 'Damage',
    rule: gunneryRoll,
    prepare: (given) => ({
      number: given.number,
      modifiers: modifiersIn(given.modifiers),
      damage: damageIn(given),
      sets: given.sets,
    }),
    recall: ({ number, modifiers = [], damage, sets }) => ({
      number,
      sets,
      modifiers: modifiersText(modifiers),
      ...factsOfDamage(damage),
    }),
    answer: ({ damage }) => damage,
  }),
  publicRule({
    id: '2d6.decoy',
    title: 'Missile and decoy',
    gist: 'a missile against a decoy',
    cites: 'U28',
    inputs: {
      ecm: skillNumber('The pilot’s ECM'),
      missile: skillNumber('The missile’s skill number'),
    },
    example: { ecm: 9, missile: 10 },
    rule: decoy,
    prepare: asItIs,
    answer: asItIs,
    legend: toned({ miss: 'neutral', decoyed: 'suppression', hit: 'severe' }),
    goals: ['hit'],
  }),
  publicRule({
    ...STRIKE,
    id: '2d6.guided-missile',
    title: 'Guided missile',
    gist: 'a guided missile from its launch to its damage',
    cites: 'U28',
    inputs: {
      number: skillNumber('The missile’s skill number'),
      modifiers: MODIFIERS,
      ...DAMAGE,
      ...grouped('The target’s ECM', { decoy: flag('He drops a decoy'), ...RESISTED }),
    },
    example: { number: 12, dice: 5, bonus: 3, decoy: true },
    rule: guidedMissile,
    prepare: (given) => ({
      missile: checkIn(given.number, given.modifiers),
      ecm: given.decoy ? checkIn(given.against, given.againstModifiers) : null,
      damage: damageIn(given),
    }),
    recall: ({ missile, ecm, damage }) => ({
      ...factsOfCheck(missile),
      ...factsOfDamage(damage),
      ...factsOfResisting(ecm),
      decoy: ecm !== null,
    }),
    legend: without(STRIKES, 'dodged', 'glance', 'excellent'),
    goals: ['solid'],
  }),
  publicRule({
    ...STRIKE,
    id: '2d6.unguided-missile',
    title: 'Unguided missile',
    gist: 'an unguided missile, and a still target’s dodge',
    cites: 'U26, U27',
    inputs: {
      number: skillNumber('Gunnery'),
      modifiers: MODIFIERS,
      ...DAMAGE,
      ...grouped('A still target’s Piloting', { dodges: flag('It moves'), ...RESISTED }),
    },
    example: { number: 11, dice: 5, bonus: 5, dodges: true },
    rule: unguidedMissile,
    prepare: (given) => ({
      gunnery: checkIn(given.number, given.modifiers),
      dodge: given.dodges ? checkIn(given.against, given.againstModifiers) : null,
      damage: damageIn(given),
    }),
    recall: ({ gunnery, dodge, damage }) => ({
      ...factsOfCheck(gunnery),
      ...factsOfDamage(damage),
      ...factsOfResisting(dodge),
      dodges: dodge !== null,
    }),
    legend: without(STRIKES, 'decoyed'),
    goals: ['glance'],
  }),
  publicRule({
    id: '2d6.stunt',
    title: 'Stunt',
    gist: 'a run of Piloting rolls that must all succeed',
    cites: 'U29',
    inputs: {
      number: skillNumber('Piloting'),
      modifiers: MODIFIERS,
      rolls: optional(whole('Rolls', [1, 4]), STUNT_ROLLS.count),
    },
    example: { number: 12, modifiers: modifiersText([difficultyModifier(STUNT_ROLLS.difficulty)]) },
    rule: stuntRoll,
    prepare: ({ number, modifiers, rolls }) => ({ piloting: checkIn(number, modifiers), rolls }),
    recall: ({ piloting, rolls }) => ({ ...factsOfCheck(piloting), rolls }),
    answer: (won) => (won ? 'works' : 'fails'),
    legend: STUNT_RESULTS,
    goals: ['works'],
  }),
  publicRule({
    ...FROM_A_TABLE,
    id: '2d6.approach',
    title: 'First approach',
    gist: 'how two fighters first meet',
    cites: 'U22',
    rule: approachRoll,
    answer: asItIs,
    legend: toned({ 'head-on': 'neutral', side: 'suppression', behind: 'good' }),
  }),
  publicRule({
    ...FROM_A_TABLE,
    id: '2d6.system-hit',
    title: 'Fighter’s critical hit',
    gist: 'the system that a critical hit puts out',
    cites: 'U30',
    rule: systemHit,
    answer: asItIs,
    legend: toned(Object.fromEntries(SYSTEM_IDS.map((id) => [id, 'severe' as const]))),
  }),
];
