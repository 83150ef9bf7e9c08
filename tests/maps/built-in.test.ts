import { describe, expect, test } from 'vitest';
import { postsOf } from '../../src/ai/choices.ts';
import { decide, PLAYERS } from '../../src/ai/index.ts';
import { isVehicle } from '../../src/battle/state.ts';
import { isChoking } from '../../src/battle/vacuum.ts';
import { hasFooting } from '../../src/grid/board.ts';
import { march } from '../../src/grid/march.ts';
import { simulate } from '../../src/match/simulate.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { SCENARIOS } from '../../src/scenario/built-in.ts';
import { deploy } from '../../src/scenario/deploy.ts';
import { rulesetsOffered } from '../../src/scenario/rulesets.ts';

function refusalsIn(scenario, ruleset, opponent) {
  const commanders = [PLAYERS[0], opponent].map(
    (player) => (view, seed) => decide(player, ruleset, view, seed),
  );
  return simulate({ scenario, ruleset, commanders, seed: 1, swap: false }, 0, () => 0).refused;
}

describe.each(SCENARIOS)('$id', (scenario) => {
  const rulesets = rulesetsOffered(scenario, RULESETS);
  const { board, soldiers, mission } = deploy(scenario, rulesets[0], true);

  test('starts everyone with a footing, air to breathe, and a way to the objective', () => {
    const [post] = postsOf(board, mission.objectives[0]);
    const stuck = soldiers.filter(
      (each) =>
        !hasFooting(board, each.at) || isChoking(board, each) || !march(board, each.at, post),
    );
    expect(stuck).toEqual([]);
  });

  test('gives each side as many soldiers and heroes as the other', () => {
    const [first, second] = scenario.sides.map((side) => side.soldiers.map(({ hero }) => hero));
    expect(first).toEqual(second);
  });

  test('offers every ruleset that has rules for what is in it', () => {
    const needsVehicles = soldiers.some(isVehicle);
    expect(rulesets).toEqual(RULESETS.filter(({ hasVehicles }) => hasVehicles || !needsVehicles));
  });

  test.each(rulesets)('is played to its end under $id, with no command refused', (ruleset) => {
    // Each ruleset meets a different opponent on each map, so that all are met.
    const opponent =
      PLAYERS[(SCENARIOS.indexOf(scenario) + RULESETS.indexOf(ruleset)) % PLAYERS.length];
    expect(refusalsIn(scenario, ruleset, opponent)).toBe(0);
  });
});
