import type { Ruleset } from '../battle/ruleset.ts';
import { LARGEST_SEED } from '../dice/generator.ts';
import { seedSchema } from '../dice/schemas.ts';
import { quoted } from '../files/error.ts';
import { PUBLIC_RULES } from '../lab/index.ts';
import type { PublicRule } from '../lab/public-rule.ts';
import { RULESETS } from '../rulesets/index.ts';
import { rulesetsOffered, whyNotOffered } from '../scenario/rulesets.ts';
import type { Scenario } from '../scenario/schema.ts';
import { InputError } from './input-error.ts';

export function idsOf(things: readonly { readonly id: string }[]): string {
  return things.map(({ id }) => id).join(', ');
}

/** The thing that has a typed id, or an error that lists the ids there are. */
export function named<Thing extends { readonly id: string }>(
  what: string,
  typed: string,
  things: readonly Thing[],
): Thing {
  // A caller without types may give anything.
  const found = things.find(({ id }) => id === String(typed).trim().toLowerCase());
  if (found) return found;
  throw new InputError(`there is no ${what} ${quoted(typed)}: choose from ${idsOf(things)}`);
}

export function ruleNamed(typed: string): PublicRule {
  return named('rule', typed, PUBLIC_RULES);
}

/** The ruleset that is asked for, or else the scenario's first. */
export function rulesetFor(scenario: Scenario, typed: string | undefined): Ruleset {
  const offered = rulesetsOffered(scenario, RULESETS);
  const chosen = typed === undefined ? offered[0] : named('ruleset', typed, RULESETS);
  if (chosen && offered.includes(chosen)) return chosen;
  throw new InputError(whyNotOffered(scenario, chosen, RULESETS));
}

export function optionalRules({ id, options }: Ruleset, typed: readonly string[] = []): string[] {
  if (typed.length > 0 && options.length === 0) throw new InputError(`${id} has no optional rules`);
  return [...new Set(typed.map((each) => named('optional rule', each, options).id))];
}

/** The seed that is asked for, or else one drawn at random. */
export function seedOrRandom(given: number | undefined): number {
  const seed = given ?? Math.floor(Math.random() * (LARGEST_SEED + 1));
  if (seedSchema.safeParse(seed).success) return seed;
  throw new InputError(`seed must be a whole number from 0 to ${LARGEST_SEED}, not ${seed}`);
}
