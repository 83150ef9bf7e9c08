import { describe, expect, test } from 'vitest';
import { decide, findPlayer } from '../../src/ai/index.ts';
import { NORMAL } from '../../src/ai/normal/index.ts';
import { postsOf } from '../../src/ai/posts.ts';
import { RUSH } from '../../src/ai/yardsticks.ts';
import { isVehicle } from '../../src/battle/state.ts';
import { isChoking } from '../../src/battle/vacuum.ts';
import { hasFooting } from '../../src/grid/board.ts';
import { march } from '../../src/grid/march.ts';
import { simulate } from '../../src/match/simulate.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { SCENARIOS } from '../../src/scenario/built-in.ts';
import { deploy } from '../../src/scenario/deploy.ts';
import { rulesetsOffered } from '../../src/scenario/rulesets.ts';

/** A battle with more pieces than this takes `normal` too long for a test. */
const MOST_FOR_NORMAL = 16;

/** Each of these meets `normal` once. Elsewhere `rush` does, who makes for the shortest battle. */
const OPPONENTS = { 'cargo-bay': 'easy', 'spin-deck': 'random', 'point-of-honour': 'hard' };

function refusalsIn(scenario, ruleset, players) {
  const commanders = players.map((player) => (view, seed) => decide(player, ruleset, view, seed));
  return simulate({ scenario, ruleset, commanders, seed: 1, swap: false }, 0, () => 0).refused;
}

describe.each(SCENARIOS)('$id', (scenario) => {
  const rulesets = rulesetsOffered(scenario, RULESETS);
  const { board, soldiers, mission } = deploy(scenario, rulesets[0], true);

  test('starts everyone with a footing, air to breathe, and a way to each objective and the enemy', () => {
    const posts = mission.objectives.flatMap((objective) => postsOf(board, objective).slice(0, 1));
    const goalsOf = ({ side }) => [...posts, soldiers.find((each) => each.side !== side).at];
    const stuck = soldiers.filter(
      (each) =>
        !hasFooting(board, each.at) ||
        isChoking(board, each) ||
        goalsOf(each).some((goal) => !march(board, each.at, goal)),
    );
    expect(stuck).toEqual([]);
  });

  test('gives each side as many heroes as the other', () => {
    const [first, second] = scenario.sides.map((side) => side.soldiers.filter(({ hero }) => hero));
    expect(first).toHaveLength(second.length);
  });

  test('offers the four rulesets, or with vehicles Quality Dice, and lists none in vain', () => {
    const least = soldiers.some(isVehicle) ? ['quality'] : ['fused', 'quality', 'd20', '2d6'];
    expect(scenario.rulesets).toEqual(expect.arrayContaining(least));
    expect(rulesets.map(({ id }) => id)).toEqual(scenario.rulesets);
  });

  test.each(rulesets)('is rushed to its end under $id, with no command refused', (ruleset) => {
    expect(refusalsIn(scenario, ruleset, [RUSH, RUSH])).toBe(0);
  });

  if (soldiers.length <= MOST_FOR_NORMAL) {
    test('is played to its end by normal, with no command refused', () => {
      // The ruleset changes from map to map, so that all are met.
      const place = SCENARIOS.indexOf(scenario);
      const opponent = findPlayer(OPPONENTS[scenario.id]) ?? RUSH;
      expect(refusalsIn(scenario, rulesets[place % rulesets.length], [NORMAL, opponent])).toBe(0);
    });
  }
});
