import type { Ruleset } from '../battle/ruleset.ts';
import type { Scenario } from './schema.ts';

/** What a generated or imported map offers. Scenarios know rulesets only by id. */
export const EVERY_RULESET: readonly string[] = ['fused', 'quality', 'd20', '2d6'];

function fits({ sides }: Scenario, { hasVehicles }: Ruleset): boolean {
  return hasVehicles || sides.every(({ vehicles }) => vehicles.length === 0);
}

/** The rulesets that a scenario lists, in its order, less any that lack something it needs. */
export function rulesetsOffered(scenario: Scenario, all: readonly Ruleset[]): Ruleset[] {
  return scenario.rulesets.flatMap((id) =>
    all.filter((each) => each.id === id && fits(scenario, each)),
  );
}

/** Why a scenario cannot be played under a ruleset or, with none given, under any. */
export function whyNotOffered(
  scenario: Scenario,
  ruleset: Ruleset | undefined,
  all: readonly Ruleset[],
): string {
  const { id, rulesets } = scenario;
  const asked = ruleset ?? all.find((each) => rulesets.includes(each.id));
  if (asked && !fits(scenario, asked))
    return `${id} has vehicles, and ${asked.id} has no rules for them`;
  return `${id} is played under ${rulesets.join(' or ')}, not ${ruleset?.id ?? all.map((each) => each.id).join(', ')}`;
}
