import {
  pointDefence,
  SYSTEM_NAMES,
  SYSTEMS,
  type System,
  systemsCheck,
  warheads,
} from '../../rulesets/quality/rules/ship-damage.ts';
import {
  beam,
  SALVO_SIZE,
  salvo,
  shipMissile,
  torpedo,
} from '../../rulesets/quality/rules/ships-guns.ts';
import { flag, type Inputs, optional, whole } from '../inputs.ts';
import { toned } from '../legends.ts';
import { asItIs, type PublicRule, publicRule } from '../public-rule.ts';
import { levelDie } from './common.ts';

const GUNNER = { quality: levelDie('Starcraft die'), skill: levelDie('Skill die') };
const COMPETENT = { quality: 8, skill: 8 };
const SALVO_MISSILES = optional(whole('Salvo missiles', [0, SALVO_SIZE]), 0);
const TESTED = Object.fromEntries(
  SYSTEMS.map((system) => [system, flag(SYSTEM_NAMES[system], true)]),
) as Inputs<Record<System, boolean>>;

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
    recall: (input) => ({ ...input }),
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
    recall: (input) => ({ ...input }),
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
    recall: (input) => ({ ...input }),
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
    recall: (input) => ({ ...input }),
    answer: asItIs,
  }),
  publicRule({
    id: 'quality.point-defence',
    title: 'Point defence',
    gist: 'the missiles that get past a ship’s point defence',
    cites: 'Q35',
    inputs: {
      dice: whole('Point defence dice', [0, 11], [1, 9]),
      plain: optional(whole('Single missiles', [0, 9], [0, 4]), 0),
      screened: optional(whole('Screened missiles', [0, 9], [0, 4]), 0),
      salvo: SALVO_MISSILES,
    },
    example: { dice: 3, plain: 1, screened: 1, salvo: 2 },
    axis: 'Missiles through',
    rule: pointDefence,
    prepare: ({ plain, screened, salvo, dice }) => ({ plain, screened, salvo, dice }),
    recall: (input) => ({ ...input }),
    answer: (leak) => leak.singles + leak.salvo,
  }),
  publicRule({
    id: 'quality.warheads',
    title: 'Missile damage',
    gist: 'the damage of the missiles that hit a ship',
    cites: 'Q35',
    inputs: {
      singles: optional(whole('Single missiles', [0, 9], [0, 4]), 0),
      salvo: SALVO_MISSILES,
    },
    example: { singles: 1, salvo: 2 },
    axis: 'Damage',
    rule: warheads,
    prepare: asItIs,
    recall: (input) => ({ ...input }),
    answer: asItIs,
  }),
  publicRule({
    id: 'quality.systems',
    title: 'Ship’s systems',
    gist: 'the systems that fail as a quarter of a hull goes',
    cites: 'Q35',
    inputs: { quarter: whole('Quarters lost', [1, 3]), ...TESTED },
    example: { quarter: 1 },
    axis: 'Systems failed',
    rule: systemsCheck,
    prepare: (values) => ({
      systems: SYSTEMS.filter((system) => values[system]),
      quarter: values.quarter,
    }),
    recall: ({ systems, quarter }) => ({
      quarter,
      ...Object.fromEntries(SYSTEMS.map((system) => [system, systems.includes(system)])),
    }),
    answer: (failed) => failed.length,
  }),
];
