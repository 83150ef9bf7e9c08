import { describe, expect, test } from 'vitest';
import { postsOf } from '../../src/ai/choices.ts';
import { decide, PLAYERS } from '../../src/ai/index.ts';
import { hasFooting } from '../../src/grid/board.ts';
import { march } from '../../src/grid/march.ts';
import { startMatch } from '../../src/match/match.ts';
import { simulate } from '../../src/match/simulate.ts';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import { SCENARIOS } from '../../src/scenario/built-in.ts';

describe.each(SCENARIOS.map((scenario) => [scenario.id, scenario]))('%s', (_, scenario) => {
  const { board, soldiers, mission } = startMatch({
    scenario,
    ruleset: FUSED,
    seed: 1,
    fog: true,
  }).view(null);

  test('starts everyone with a footing, and a way to the objective', () => {
    const [post] = postsOf(board, mission.objectives[0]);
    const stuck = soldiers.filter(({ at }) => !hasFooting(board, at) || !march(board, at, post));
    expect(stuck).toEqual([]);
  });

  test('gives each side as many soldiers and heroes as the other', () => {
    const [first, second] = scenario.sides.map((side) => side.soldiers.map(({ hero }) => hero));
    expect(first).toEqual(second);
  });

  test.each(PLAYERS.map((player) => [player.id, player]))(
    'is played to its end by normal and %s, with no command refused',
    (_, opponent) => {
      const commanders = [PLAYERS[0], opponent].map(
        (player) => (view, seed) => decide(player, FUSED, view, seed),
      );
      const series = { scenario, ruleset: FUSED, commanders, seed: 1, swap: true };
      for (const index of [0, 1]) expect(simulate(series, index, () => 0).refused).toBe(0);
    },
  );
});
