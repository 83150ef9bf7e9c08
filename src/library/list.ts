import { PLAYERS } from '../ai/index.ts';
import { PUBLIC_RULES } from '../lab/index.ts';
import { RULESETS } from '../rulesets/index.ts';
import { SCENARIOS } from '../scenario/built-in.ts';
import { hasZeroG } from '../scenario/deploy.ts';
import type { Listing } from './types.ts';

/** The built-in scenarios, and the ids of the rulesets, AI players and rules. */
export function list(): Listing {
  return {
    scenarios: SCENARIOS.map((scenario) => ({
      id: scenario.id,
      name: scenario.name,
      rulesets: [...scenario.rulesets],
      zeroG: hasZeroG(scenario),
    })),
    rules: PUBLIC_RULES.map(({ id }) => id),
    rulesets: RULESETS.map(({ id }) => id),
    players: PLAYERS.map(({ id }) => id),
  };
}
