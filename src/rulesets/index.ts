import type { Ruleset } from '../battle/ruleset.ts';
import { FUSED } from './fused/index.ts';

export const RULESETS: readonly Ruleset[] = [FUSED];

export const DEFAULT_RULESET: Ruleset = FUSED;

export function findRuleset(id: string): Ruleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}
