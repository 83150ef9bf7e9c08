import { type Board, traitsAt } from '../../grid/board.ts';
import type { Point, Square } from '../../grid/square.ts';
import { ahead, bearing, squareOf } from '../geometry.ts';

const TRACE_STEP = 0.05;
/** How far from a prop's centre its face is. */
const FACE_DEPTH = 0.36;

/** Where a round ends, and whether that is on terrain. */
export interface Landing {
  readonly at: Point;
  readonly onTerrain: boolean;
}

/** Follows a stray round until it meets something opaque, or has gone as far as is worth showing. */
export function traceRound(board: Board, from: Point, angle: number, range: number): Landing {
  for (let flown = TRACE_STEP; flown < range; flown += TRACE_STEP) {
    const at = ahead(from, angle, flown);
    if (traitsAt(board, squareOf(at)).opaque) return { at, onTerrain: true };
  }
  return { at: ahead(from, angle, range), onTerrain: false };
}

/** The middle of the side of some cover that faces a shooter. */
export function faceOf(cover: Square, shooter: Point): Point {
  return ahead(cover, bearing(cover, shooter), FACE_DEPTH);
}
