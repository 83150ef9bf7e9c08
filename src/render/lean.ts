import type { Board } from '../grid/board.ts';
import { sightLine, vantageOn } from '../grid/sight.ts';
import type { Square } from '../grid/square.ts';

/** How much of the way into the next square a soldier is drawn leaning. */
export const LEAN = 0.7;

/** The ends of the clear line between two squares: each itself, or where a soldier there leans (B7). */
export function leansBetween(board: Board, from: Square, to: Square): readonly [Square, Square] {
  const line = sightLine(board, { at: from, pinned: false }, { at: to, pinned: false });
  return line ? [line.from.at, line.to.at] : [from, to];
}

/** Where fire from a square meets its target, who may show himself only round a corner. */
export function aimPoint(board: Board, from: Square, target: Square): Square {
  return vantageOn(board, { at: target, pinned: false }, from)?.at ?? target;
}
