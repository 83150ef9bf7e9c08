import { ROLL_UNDER_RULES } from './2d6.ts';
import { D20_RULES } from './d20.ts';
import { FUSED_RULES } from './fused.ts';
import type { PublicRule } from './public-rule.ts';
import { QUALITY_RULES } from './quality.ts';

export const PUBLIC_RULES: readonly PublicRule[] = [
  ...FUSED_RULES,
  ...D20_RULES,
  ...QUALITY_RULES,
  ...ROLL_UNDER_RULES,
];
