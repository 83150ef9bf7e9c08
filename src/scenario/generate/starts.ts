import { BOTH_SIDES, otherSide, type PerSide, type Side } from '../../battle/state.ts';
import { allSquares, type Board, hasFooting, terrainAt } from '../../grid/board.ts';
import { isBesideCover, sheltersFacing } from '../../grid/cover.ts';
import { distancesTo } from '../../grid/distances.ts';
import { sightLine } from '../../grid/sight.ts';
import { distance, includes, type Square, STILL } from '../../grid/square.ts';
import { sum } from '../../numbers/sum.ts';
import { contains, squaresIn } from '../area.ts';
import type { Area } from '../schema.ts';
import { centreOf, grown } from './shapes.ts';

/** In move points. More than a move, so that nobody is on a shared objective in his first turn. */
const SHORTEST_APPROACH = 6;
/** How far the sides may differ in their way to a shared objective: the nearest, and the mean. */
const FAIR_MARGIN = 1;
/** How far a soldier may start from his leader, beyond a move point for each of the squad. */
const STRAGGLE = 3;
/** How far from the objective those who guard it stand. */
const GUARD_POST = 4;
/** A soldier would go this much further from his friends to have cover toward the enemy. */
const WORTH_OF_SHELTER = 3;

function least(squares: readonly Square[], cost: (at: Square) => number): Square | undefined {
  const costs = squares.map(cost);
  return squares[costs.indexOf(Math.min(...costs))];
}

function isFair([first, second]: PerSide<readonly number[]>): boolean {
  const mean = (ways: readonly number[]): number => sum(ways) / ways.length;
  return (
    Math.min(...first, ...second) >= SHORTEST_APPROACH &&
    Math.abs(Math.min(...first) - Math.min(...second)) <= FAIR_MARGIN &&
    Math.abs(mean(first) - mean(second)) <= FAIR_MARGIN
  );
}

/**
 * Squares for the first side in the west and the second in the east: on their feet, beside cover
 * and out of each other's sight. Null when the map has none that are fair.
 */
export function findStarts(
  board: Board,
  goal: Area,
  shared: boolean,
  sizes: PerSide<number>,
): PerSide<Square[]> | null {
  const centre = centreOf(goal);
  // A console is worked from the squares round it.
  const posts = squaresIn(terrainAt(board, goal) === 'console' ? grown(goal, 1) : goal);
  const toGoal = distancesTo(board, posts);
  // From the very edge, the recoil of a first shot could be the end of him.
  const inland = grown({ ...STILL, width: board.width, height: board.height }, -1);
  const free = allSquares(board).filter(
    (at) =>
      ['floor', 'rail'].includes(terrainAt(board, at)) &&
      contains(inland, at) &&
      hasFooting(board, at) &&
      isBesideCover(board, at) &&
      toGoal(at) > 0,
  );
  const divide = shared ? centre.x : board.width / 2;
  const halves = [free.filter(({ x }) => x < divide), free.filter(({ x }) => x > divide)] as const;
  const ends = BOTH_SIDES.map((side) =>
    least(halves[side], ({ x, y }) => (side === 0 ? x : -x) + Math.abs(y - centre.y)),
  );
  const [west, east] = ends;
  if (!west || !east) return null;
  const approach = Math.min(toGoal(west), toGoal(east)) - 1;

  const squads: PerSide<Square[]> = [[], []];
  const costFor = (side: Side): ((at: Square) => number) => {
    const [leader] = squads[side];
    const toFriends = distancesTo(board, [leader ?? (side === 0 ? west : east)]);
    const threat = side === 0 ? east : west;
    const rival = squads[otherSide(side)][squads[side].length];
    const wanted = rival ? toGoal(rival) : approach;
    return (at) => {
      const exposure = sheltersFacing(board, at, threat).length > 0 ? 0 : WORTH_OF_SHELTER;
      if (shared)
        return exposure + toFriends(at) + (rival ? 4 : 1.5) * Math.abs(toGoal(at) - wanted);
      if (side === 0) return exposure + toFriends(at);
      const crowding = squads[side].filter((friend) => distance(friend, at) < 2).length;
      return exposure + Math.abs(toGoal(at) - GUARD_POST) + 2 * crowding;
    };
  };
  for (let rank = 0; rank < Math.max(...sizes); rank++) {
    for (const side of BOTH_SIDES.filter((each) => rank < sizes[each])) {
      const isSeen = (at: Square): boolean =>
        squads[otherSide(side)].some((enemy) =>
          sightLine(board, { at: enemy, pinned: false }, { at, pinned: false }),
        );
      const best = least(
        halves[side].filter((at) => !includes(squads[side], at) && !isSeen(at)),
        costFor(side),
      );
      if (!best) return null;
      squads[side].push(best);
    }
  }
  if (!shared) return squads;
  const isTogether = (squad: readonly Square[]): boolean =>
    squad.map(distancesTo(board, squad.slice(0, 1))).every((way) => way <= squad.length + STRAGGLE);
  return squads.every(isTogether) && isFair([squads[0].map(toGoal), squads[1].map(toGoal)])
    ? squads
    : null;
}
