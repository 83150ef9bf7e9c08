import { allSquares, type Board, indexOf, onBoard, terrainAt } from '../../grid/board.ts';
import { minus, plus, type Square, type Vector } from '../../grid/square.ts';
import { perObject } from '../../memo/per-object.ts';
import { upTo } from '../../numbers/range.ts';
import { EAST, isDoorway, isRoom, SOUTH } from './survey.ts';

/** A straight stretch of open squares, in order. */
type Run = readonly Square[];

const SHORTEST_TRACK = 7;
/** Parallel tracks keep at least so many squares apart. */
const SPACING = 4;

function isOpen(board: Board, square: Square): boolean {
  const terrain = terrainAt(board, square);
  return isRoom(terrain) || isDoorway(terrain);
}

function runsAlong(board: Board, axis: Vector): Run[] {
  return allSquares(board)
    .filter((square) => isOpen(board, square) && !isOpen(board, minus(square, axis)))
    .map((start) => {
      const run: Square[] = [];
      for (let at = start; isOpen(board, at); at = plus(at, axis)) run.push(at);
      return run;
    })
    .filter((run) => run.length >= SHORTEST_TRACK);
}

/** The longest runs get the tracks, and the middle of a tunnel is preferred to its sides. */
function layTracks(board: Board, axis: Vector): ReadonlySet<number> {
  const flank = { x: axis.y, y: axis.x };
  const isCentral = (square: Square): boolean =>
    isOpen(board, plus(square, flank)) === isOpen(board, minus(square, flank));
  const ranked = runsAlong(board, axis)
    .map((run) => ({ run, merit: run.length + run.filter(isCentral).length / 2 }))
    .toSorted((a, b) => b.merit - a.merit);
  const laid = new Set<number>();
  const isCrowded = (square: Square): boolean =>
    upTo(-SPACING, SPACING)
      .map((step) => plus(square, { x: flank.x * step, y: flank.y * step }))
      .some((near) => onBoard(board, near) && laid.has(indexOf(board, near)));
  for (const { run } of ranked) {
    if (!run.some(isCrowded)) for (const square of run) laid.add(indexOf(board, square));
  }
  return laid;
}

interface Tracks {
  readonly across: boolean;
  readonly down: boolean;
}

const tracksOf = perObject((board: Board) => ({
  across: layTracks(board, EAST),
  down: layTracks(board, SOUTH),
}));

/** Which ways a mine's cart tracks cross a square. No event moves them. */
export function tracksAt(board: Board, square: Square): Tracks {
  const laid = tracksOf(board);
  const index = indexOf(board, square);
  return { across: laid.across.has(index), down: laid.down.has(index) };
}
