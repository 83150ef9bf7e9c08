import { describe, expect, it } from 'vitest';
import { decide } from '../../src/ai/index.ts';
import type { Player } from '../../src/ai/player.ts';
import { postsOf } from '../../src/ai/posts.ts';
import { RANDOM } from '../../src/ai/random.ts';
import { RUSH } from '../../src/ai/yardsticks.ts';
import {
  allSquares,
  boardFromRows,
  hasAir,
  hasFooting,
  hasGravity,
  terrainAt,
} from '../../src/grid/board.ts';
import { isBesideCover } from '../../src/grid/cover.ts';
import { distancesTo } from '../../src/grid/distances.ts';
import { march } from '../../src/grid/march.ts';
import { sightLine } from '../../src/grid/sight.ts';
import { plus, SIDES } from '../../src/grid/square.ts';
import { type Commander, simulate } from '../../src/match/simulate.ts';
import { ARMOUR } from '../../src/roster/armour.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { boardOf, objectivesOf } from '../../src/scenario/deploy.ts';
import {
  completeRecipe,
  GRAVITIES,
  generateScenario,
  MAP_KINDS,
  MAP_SIZES,
} from '../../src/scenario/generate/index.ts';
import { coverShare, deckOf, isConnected } from '../../src/scenario/generate/inspect.ts';
import { parseScenario } from '../../src/scenario/parse.ts';

const RECIPES = MAP_KINDS.flatMap((kind) =>
  MAP_SIZES.flatMap((size) => GRAVITIES.map((gravity) => ({ kind, size, gravity }))),
);
const SEEDS_EACH = 4;

describe('a recipe', () => {
  it('always gives the same scenario, and another seed another map', () => {
    expect(generateScenario({ seed: 7 })).toEqual(generateScenario({ seed: 7 }));
    expect(generateScenario({ seed: 8 }).map).not.toEqual(generateScenario({ seed: 7 }).map);
  });

  it('gives the same scenario when what was drawn is written in', () => {
    expect(generateScenario(completeRecipe({ seed: 7 }))).toEqual(generateScenario({ seed: 7 }));
  });

  it('draws every kind and gravity, and no large map', () => {
    const drawn = Array.from({ length: 40 }, (_, seed) => completeRecipe({ seed }));
    const words = new Set(drawn.flatMap(({ kind, size, gravity }) => [kind, size, gravity]));
    expect(words).toEqual(new Set([...MAP_KINDS, ...GRAVITIES, 'small', 'medium']));
  });
});

describe('inspection', () => {
  const drawn = (gravity: boolean, ...rows: string[]) =>
    boardFromRows(rows, () => ({ gravity, air: true, light: true }));

  it.each([
    [['..+..'], true],
    [['..#..'], false],
    [['..~..'], false],
    [['.#', '#.'], false],
  ])('finds that %j connects: %s', (rows, connects) => {
    expect(isConnected(drawn(false, ...rows))).toBe(connects);
  });

  it('counts the squares within a move of cover, and of a rail only in zero g', () => {
    expect(coverShare(drawn(true, 'C...........:'))).toBe(6 / 12);
    expect(coverShare(drawn(false, 'C.......:'))).toBe(1);
  });
});

describe.each(RECIPES.map((recipe, index) => ({ ...recipe, index })))(
  'a $size $kind, $gravity',
  ({ index, ...recipe }) => {
    const maps = Array.from({ length: SEEDS_EACH }, (_, each) => {
      const scenario = generateScenario({ ...recipe, seed: index * SEEDS_EACH + each });
      const board = boardOf(scenario);
      const posts = objectivesOf(scenario).flatMap((objective) => postsOf(board, objective));
      return { scenario, board, posts, squads: scenario.sides.map(({ soldiers }) => soldiers) };
    });

    it('survives being saved, and has the gravity asked for', () => {
      for (const { scenario, board } of maps) {
        expect(parseScenario(JSON.parse(JSON.stringify(scenario)))).toEqual(scenario);
        expect(scenario.rulesets).toEqual(RULESETS.map(({ id }) => id));
        const weights = { gravity: [true], 'zero-g': [false], mixed: [true, false] }[
          recipe.gravity
        ];
        expect(new Set(deckOf(board).map((at) => hasGravity(board, at)))).toEqual(new Set(weights));
      }
    });

    it('connects, from each soldier to the enemy and to the objective', () => {
      for (const { board, posts, squads } of maps) {
        expect(isConnected(board)).toBe(true);
        const starts = squads.flat().map(({ at }) => at);
        const goals = [...starts.slice(0, 1), ...posts.slice(0, 1)];
        expect(
          starts.filter((from) => goals.some((to) => march(board, from, to) === null)),
        ).toEqual([]);
      }
    });

    it('has cover or a handhold within a move of nearly every square', () => {
      for (const { board } of maps) expect(coverShare(board)).toBeGreaterThanOrEqual(0.98);
    });

    it('has doors that are set in a wall and lead somewhere', () => {
      for (const { board } of maps) {
        const doors = allSquares(board).filter((at) => terrainAt(board, at) === 'door');
        expect(doors.length).toBeGreaterThanOrEqual(4);
        for (const door of doors) {
          const round = SIDES.map((side) =>
            terrainAt(board, plus(door, side)).replace('rail', 'floor'),
          );
          expect(['wall,floor,wall,floor', 'floor,wall,floor,wall']).toContain(round.join());
        }
      }
    });

    it('starts everyone in cover, on his feet, unseen, and suited if there is vacuum', () => {
      for (const {
        board,
        squads: [first = [], second = []],
      } of maps) {
        const hasVacuum = deckOf(board).some((at) => !hasAir(board, at));
        for (const { at, armour } of [...first, ...second])
          expect([
            isBesideCover(board, at),
            hasFooting(board, at),
            ARMOUR[armour].airtight,
          ]).toEqual([true, true, hasVacuum]);
        const lines = first.flatMap((a) =>
          second.map((b) =>
            sightLine(board, { at: a.at, pinned: false }, { at: b.at, pinned: false }),
          ),
        );
        expect(lines.filter(Boolean)).toEqual([]);
      }
    });

    it('starts both sides about as far from an objective that they share', () => {
      const gaps = maps
        .filter(({ scenario }) => objectivesOf(scenario)[0]?.sides.length === 2)
        .map(({ board, posts, squads }) => {
          const [ours = 0, theirs = 0] = squads.map((squad) =>
            Math.min(...squad.map(({ at }) => distancesTo(board, posts)(at))),
          );
          return Math.abs(ours - theirs);
        });
      expect(Math.max(0, ...gaps)).toBeLessThanOrEqual(1);
    });
  },
);

describe.each(RULESETS)('under $id', (ruleset) => {
  const commander =
    (player: Player): Commander =>
    (view, seed) =>
      decide(player, ruleset, view, seed);

  it.each(MAP_KINDS)(
    'a battle on a small %s map finishes with nothing refused',
    (kind) => {
      const turn = RULESETS.indexOf(ruleset) + MAP_KINDS.indexOf(kind);
      const seed = 1000 + turn;
      const scenario = generateScenario({
        seed,
        kind,
        size: 'small',
        gravity: GRAVITIES[turn % GRAVITIES.length],
      });
      const commanders = [commander(RUSH), commander(RANDOM)] as const;
      const { refused, rounds } = simulate(
        { scenario, ruleset, commanders, seed, swap: false },
        0,
        () => 0,
      );
      expect(refused).toBe(0);
      expect(rounds).toBeLessThanOrEqual(scenario.roundLimit);
    },
    30_000,
  );
});
