import type { Ruleset } from '../battle/ruleset.ts';
import { ROLL_UNDER } from './2d6/index.ts';
import { D20 } from './d20/index.ts';
import { FUSED } from './fused/index.ts';
import { QUALITY } from './quality/index.ts';

export const RULESETS: readonly Ruleset[] = [FUSED, QUALITY, D20, ROLL_UNDER];

export const DEFAULT_RULESET: Ruleset = FUSED;

export function findRuleset(id: string): Ruleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}
