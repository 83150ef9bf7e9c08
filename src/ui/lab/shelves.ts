import type { Ruleset } from '../../battle/ruleset.ts';
import { PUBLIC_RULES } from '../../lab/index.ts';
import type { PublicRule } from '../../lab/public-rule.ts';
import { RULESETS } from '../../rulesets/index.ts';

/** The ruleset that a rule is listed under, whose id begins its own. */
export function rulesetOf(rule: PublicRule): Ruleset | undefined {
  return RULESETS.find(({ id }) => rule.id.startsWith(`${id}.`));
}

export function rulesOf(ruleset: Ruleset): PublicRule[] {
  return PUBLIC_RULES.filter((rule) => rulesetOf(rule) === ruleset);
}

/** Such as "Hard d20: Shot". */
export function fullTitle(rule: PublicRule): string {
  return `${rulesetOf(rule)?.name}: ${rule.title}`;
}
