import { parseScenario } from '../parse.ts';
import { SCENARIO_FORMAT, SCENARIO_VERSION, type Scenario } from '../schema.ts';
import { withDefaultSquads } from '../squads.ts';
import { chanceFor } from './chance.ts';
import { completeRecipe, type Recipe } from './recipe.ts';

export * from './recipe.ts';

/** A whole scenario. The same recipe always gives the same one. */
export function generateScenario(recipe: Recipe): Scenario {
  const { seed, gravity } = completeRecipe(recipe);
  const chance = chanceFor(seed, 'map');
  const aisle = `#${'.'.repeat(19)}#`;
  const stacks = (): string =>
    `#..${Array.from({ length: 5 }, () => `.${chance.pick([...'Cc=#'])}.`).join('')}..#`;
  const hull = '#'.repeat(aisle.length);
  const area = { x: 9, y: 5, width: 3, height: 3 };
  return parseScenario(
    withDefaultSquads({
      format: SCENARIO_FORMAT,
      version: SCENARIO_VERSION,
      id: 'random',
      name: `Hold ${seed}`,
      summary: 'Two squads fight for the middle of a hold.',
      rulesets: ['fused', 'quality', 'd20', '2d6'],
      gravity: gravity === 'gravity',
      map: [
        hull,
        aisle,
        stacks(),
        aisle,
        stacks(),
        aisle,
        aisle,
        aisle,
        stacks(),
        aisle,
        stacks(),
        aisle,
        hull,
      ],
      roundLimit: 14,
      winnerAtLimit: 1,
      objectives: [{ kind: 'hold', label: 'Hold the bay', place: 'Bay', area, needed: 3 }],
    }),
  );
}
