import { fire, prepareFire, verdictOf } from '../rulesets/fused/rules/shot.ts';
import { SHOT_INPUTS } from './d20.ts';
import { flag } from './inputs.ts';
import { type PublicRule, publicRule } from './public-rule.ts';
import { LEVEL_DIE } from './quality.ts';

export const FUSED_RULES: readonly PublicRule[] = [
  publicRule({
    id: 'fused.shot',
    summary: 'a shot and its nerve roll (F2 to F4, F8)',
    inputs: { ...SHOT_INPUTS, quality: LEVEL_DIE, soft: flag(), inPosition: flag() },
    rule: fire,
    prepare: prepareFire,
    answer: verdictOf,
    order: ['miss', 'suppressed', 'light', 'severe', 'mortal'],
  }),
];
