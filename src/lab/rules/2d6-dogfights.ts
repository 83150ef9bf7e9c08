import { decoy, gunneryRoll, manoeuvre } from '../../rulesets/2d6/rules/dogfight.ts';
import { optional, whole } from '../inputs.ts';
import { toned } from '../legends.ts';
import { asItIs, type PublicRule, publicRule } from '../public-rule.ts';
import { DAMAGE, damageIn } from './2d6-attacks.ts';
import { skillNumber } from './2d6-checks.ts';

export const DOGFIGHT_RULES: readonly PublicRule[] = [
  publicRule({
    id: '2d6.manoeuvre',
    title: 'Dogfight manoeuvre',
    gist: 'a dogfight’s manoeuvre, and the gunnery penalty after it',
    cites: 'U22, U24',
    inputs: {
      attacker: skillNumber('Attacker’s Piloting'),
      defender: skillNumber('Defender’s Piloting'),
    },
    example: { attacker: 11, defender: 9 },
    axis: 'Gunnery penalty',
    rule: manoeuvre,
    prepare: asItIs,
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
      ...DAMAGE,
      sets: optional(whole('Sets in the barrage', [1, 20], [1, 4]), 1),
    },
    example: { number: 11, dice: 3, bonus: 2 },
    axis: 'Damage',
    rule: gunneryRoll,
    prepare: (given) => ({ number: given.number, damage: damageIn(given), sets: given.sets }),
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
];
