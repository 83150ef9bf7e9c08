import type { Ruleset } from '../battle/ruleset.ts';
import { D20 } from './d20/index.ts';
import { FUSED } from './fused/index.ts';

export const RULESETS: readonly Ruleset[] = [FUSED, D20];

export const DEFAULT_RULESET: Ruleset = FUSED;

export function findRuleset(id: string): Ruleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}
