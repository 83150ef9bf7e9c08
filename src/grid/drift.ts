import { type Board, cutsCorner, hasFooting, hasGravity, isSolid, onBoard } from './board.ts';
import { straightStep } from './line.ts';
import { displacement, type Square, STILL, stepsBetween, type Vector } from './square.ts';

/** A straight flight through zero g, worked out to its end. */
export interface Flight {
  readonly from: Square;
  /** The displacement that it set out to make. */
  readonly by: Vector;
  /** Each square entered. When it goes adrift, the last is off the board. */
  readonly steps: readonly Square[];
  readonly landing: Square;
  readonly end: 'floating' | 'footing' | 'blocked' | 'adrift';
  /** The squares still to go when something blocked it. */
  readonly shortBy: number;
}

type IsOccupied = (square: Square) => boolean;

const FEET_PER_RECOIL = 5;

/** Where Recoil throws a shooter: straight away from what he fires at (B12, B15). */
export function recoilVector(toTarget: Vector, recoil: number): Vector {
  return displacement(toTarget, -recoil * FEET_PER_RECOIL);
}

/** Follows a displacement until a solid square, a piece, gravity or the map's edge ends it (B15). */
export function fly(board: Board, from: Square, by: Vector, isOccupied: IsOccupied): Flight {
  const length = stepsBetween(STILL, by);
  const steps: Square[] = [];
  let landing = from;
  while (steps.length < length) {
    const next = straightStep(from, by, steps.length + 1);
    if (isSolid(board, next) || cutsCorner(board, landing, next) || isOccupied(next)) {
      return { from, by, steps, landing, end: 'blocked', shortBy: length - steps.length };
    }
    steps.push(next);
    landing = next;
    if (!onBoard(board, next)) return { from, by, steps, landing, end: 'adrift', shortBy: 0 };
    if (hasGravity(board, next)) break;
  }
  const end = hasFooting(board, landing) ? 'footing' : 'floating';
  return { from, by, steps, landing, end, shortBy: 0 };
}
