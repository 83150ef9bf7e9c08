import { beam, salvo, shipMissile, torpedo } from '../../rulesets/quality/rules/ships-guns.ts';
import { optional, whole } from '../inputs.ts';
import { toned } from '../legends.ts';
import { asItIs, type PublicRule, publicRule } from '../public-rule.ts';
import { levelDie } from './common.ts';

const GUNNER = { quality: levelDie('Starcraft die'), skill: levelDie('Skill die') };
const COMPETENT = { quality: 8, skill: 8 };

export const SHIPS_GUNS: readonly PublicRule[] = [
  publicRule({
    id: 'quality.torpedo',
    title: 'Ship’s torpedo',
    gist: 'a torpedo’s damage',
    cites: 'Q31',
    inputs: { ...GUNNER, target: whole('Target number', [2, 6]) },
    example: { ...COMPETENT, target: 3 },
    axis: 'Damage',
    rule: torpedo,
    prepare: asItIs,
    answer: asItIs,
  }),
  publicRule({
    id: 'quality.beam',
    title: 'Ship’s beam',
    gist: 'a beam’s damage, follow-ups included',
    cites: 'Q32',
    inputs: {
      ...GUNNER,
      dice: whole('Beam dice', [0, 12], [1, 6]),
      screen: optional(whole('Screen level', [0, 2]), 0),
    },
    example: { ...COMPETENT, dice: 3 },
    axis: 'Damage',
    rule: beam,
    prepare: asItIs,
    answer: asItIs,
  }),
  publicRule({
    id: 'quality.missile',
    title: 'Ship’s missile',
    gist: 'how a ship’s missile flies',
    cites: 'Q33',
    inputs: GUNNER,
    example: COMPETENT,
    rule: shipMissile,
    prepare: asItIs,
    answer: asItIs,
    legend: toned({ wild: 'neutral', normal: 'suppression', screened: 'good' }),
  }),
  publicRule({
    id: 'quality.salvo',
    title: 'Ship’s salvo',
    gist: 'the missiles of a salvo that are on target',
    cites: 'Q34',
    inputs: GUNNER,
    example: COMPETENT,
    axis: 'Missiles on target',
    rule: salvo,
    prepare: asItIs,
    answer: asItIs,
  }),
];
