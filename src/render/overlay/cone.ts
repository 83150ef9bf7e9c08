import { type Board, onBoard, traitsAt } from '../../grid/board.ts';
import { distance, type Point } from '../../grid/square.ts';
import { ahead, bearing, mix, turnBetween } from '../geometry.ts';
import type { WatchMark } from '../stage.ts';

export const CONE_HALF_ANGLE = Math.atan(0.25);
const RAYS = 96;
/** Radians that take a ray to one side of a corner that it grazes. */
const HAIR = 1e-6;

/** How far a ray from a square's centre runs before a wall or the map's edge, up to a limit. */
function runOf(board: Board, origin: Point, angle: number, limit: number): number {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const at = { ...origin };
  for (;;) {
    const toColumn = (Math.abs(at.x - origin.x) + 0.5) / Math.abs(cos);
    const toRow = (Math.abs(at.y - origin.y) + 0.5) / Math.abs(sin);
    const run = Math.min(toColumn, toRow);
    if (run >= limit) return limit;
    if (toColumn < toRow) at.x += Math.sign(cos);
    else at.y += Math.sign(sin);
    if (!onBoard(board, at) || traitsAt(board, at).opaque) return run;
  }
}

/**
 * The far edge of a cone, from one side to the other, as a lamp would cast it. With the origin it
 * makes one shape, which reaches the centre of every square that is covered.
 */
export function coneEdge(
  { origin, toward, squares }: Pick<WatchMark, 'origin' | 'toward' | 'squares'>,
  board: Board,
  length: number,
): Point[] {
  const axis = bearing(origin, toward);
  const ray = (turn: number): { turn: number; run: number } => ({
    turn,
    run: runOf(board, origin, axis + turn, length),
  });
  const fan = Array.from({ length: RAYS + 1 }, (_, index) =>
    ray(mix(-1, 1, index / RAYS) * CONE_HALF_ANGLE),
  );
  // The fan alone could miss a square that is seen through a chink, or just past a corner.
  const sighted = squares.flatMap((square) => {
    const turn = turnBetween(axis, bearing(origin, square));
    const run = distance(origin, square);
    const [before, after] = [ray(turn - HAIR), ray(turn + HAIR)];
    return Math.max(before.run, after.run) < run ? [before, { turn, run }, after] : [before, after];
  });
  return [...fan, ...sighted]
    .sort((a, b) => a.turn - b.turn)
    .map(({ turn, run }) => ahead(origin, axis + turn, run));
}
