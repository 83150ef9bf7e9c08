import { DIE_BY_LEVEL } from '../rulesets/quality/rules/dice.ts';
import { override, rally } from '../rulesets/quality/rules/nerves.ts';
import { task } from '../rulesets/quality/rules/task.ts';
import { die, type Input, whole } from './inputs.ts';
import { asItIs, type PublicRule, publicRule } from './public-rule.ts';

export const LEVEL_DIE: Input<number> = die(DIE_BY_LEVEL);

export const QUALITY_RULES: readonly PublicRule[] = [
  publicRule({
    id: 'quality.task',
    summary: 'a quality die and a skill die against a difficulty die (Q6)',
    inputs: { quality: LEVEL_DIE, skill: LEVEL_DIE, difficulty: LEVEL_DIE },
    rule: task,
    prepare: asItIs,
    answer: asItIs,
    order: ['botch', 'fail', 'minor', 'major'],
  }),
  publicRule({
    id: 'quality.rally',
    summary: 'how many suppressions a rally removes (Q21)',
    inputs: { quality: LEVEL_DIE, leadership: whole(1, 3) },
    rule: rally,
    prepare: asItIs,
    answer: asItIs,
  }),
  publicRule({
    id: 'quality.override',
    summary: 'whether a suppressed hero acts (Q20)',
    inputs: { quality: LEVEL_DIE },
    rule: override,
    prepare: asItIs,
    answer: asItIs,
    order: ['freezes', 'acts'],
  }),
];
