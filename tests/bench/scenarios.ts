import type { PerSide, Side } from '../../src/battle/state.ts';
import { allSquares, hasFooting, isSolid } from '../../src/grid/board.ts';
import { distancesTo } from '../../src/grid/distances.ts';
import { includes, plus, type Square } from '../../src/grid/square.ts';
import { DEFAULT_SCENARIO } from '../../src/scenario/built-in.ts';
import { boardOf } from '../../src/scenario/deploy.ts';
import { generateScenario } from '../../src/scenario/generate/index.ts';
import { parseScenario } from '../../src/scenario/parse.ts';
import type { Scenario } from '../../src/scenario/schema.ts';

/** Brings each side up to strength with copies of its soldiers, on the squares nearest its post. */
function reinforced(
  scenario: Scenario,
  strength: number,
  posts: PerSide<readonly Square[]>,
): Scenario {
  const board = boardOf(scenario);
  const taken: Square[] = [];
  const isFree = (at: Square): boolean =>
    hasFooting(board, at) && !isSolid(board, at) && !includes(taken, at);
  const manned = (side: Side): Scenario['sides'][Side] => {
    const { soldiers } = scenario.sides[side];
    const far = distancesTo(board, posts[side]);
    const squares = allSquares(board)
      .filter((at) => Number.isFinite(far(at)) && isFree(at))
      .sort((a, b) => far(a) - far(b))
      .slice(0, strength);
    if (squares.length < strength) throw new Error(`There is no room for ${strength} soldiers`);
    taken.push(...squares);
    return {
      ...scenario.sides[side],
      soldiers: squares.flatMap((at, rank) => {
        const model = soldiers[rank % soldiers.length];
        const name = rank < soldiers.length && model ? model.name : `${model?.name} ${rank}`;
        return model ? { ...model, name, at } : [];
      }),
    };
  };
  return parseScenario({ ...scenario, sides: [manned(0), manned(1)] });
}

function postsOf({ sides }: Scenario, offset: Square = { x: 0, y: 0 }): PerSide<Square[]> {
  const of = (side: Side): Square[] => sides[side].soldiers.map(({ at }) => plus(at, offset));
  return [of(0), of(1)];
}

/** A generated map of medium size. Odd seeds are in zero g, and even ones under gravity. */
function medium(seed: number): Scenario {
  return generateScenario({ seed, size: 'medium', gravity: seed % 2 === 1 ? 'zero-g' : 'gravity' });
}

export function eightASide(seed: number): Scenario {
  const scenario = medium(seed);
  return reinforced(scenario, 8, postsOf(scenario));
}

/** The first scenario, crowded, so that every soldier is on screen at once. */
export function twelveASide(): Scenario {
  return reinforced(DEFAULT_SCENARIO, 12, postsOf(DEFAULT_SCENARIO));
}

/**
 * The same map repeated over ten times the squares, with a corridor cut each way through every copy.
 * The sides start round the middle copy's objective, so that they are soon all in contact.
 */
export function thirtyTwoASide(seed: number): Scenario {
  const scenario = medium(seed);
  const { width, height } = boardOf(scenario);
  const stretched = (length: number): number[] =>
    Array.from({ length: Math.ceil(length * Math.sqrt(10)) }, (_, place) => place % length);
  const isCorridor = (x: number, y: number): boolean => x === width >> 1 || y === height >> 1;
  const map = stretched(height).map((y) =>
    stretched(width)
      .map((x) => {
        const glyph = scenario.map[y]?.[x];
        return isCorridor(x, y) && glyph !== '-' ? '.' : glyph;
      })
      .join(''),
  );
  const middle = { x: width, y: height };
  const shifted = <Area extends Square>(area: Area): Area => ({ ...area, ...plus(area, middle) });
  const objectives = scenario.objectives.map((each) =>
    'area' in each ? { ...each, area: shifted(each.area) } : each,
  );
  const zones = scenario.zones.map(shifted);
  return reinforced({ ...scenario, map, objectives, zones }, 32, postsOf(scenario, middle));
}
