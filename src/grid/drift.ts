import { type Board, cutsCorner, hasFooting, hasGravity, isSolid, onBoard } from './board.ts';
import { straightSteps } from './line.ts';
import { displacement, type Square, type Vector } from './square.ts';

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

export type IsOccupied = (square: Square) => boolean;

const FEET_PER_RECOIL = 5;

/** Where Recoil throws a shooter: straight away from what he fires at (B12, B15). */
export function recoilVector(toTarget: Vector, recoil: number): Vector {
  return displacement(toTarget, -recoil * FEET_PER_RECOIL);
}

/** Follows a displacement until a solid square, a piece, gravity or the map's edge ends it (B15). */
export function fly(board: Board, from: Square, by: Vector, isOccupied: IsOccupied): Flight {
  const line = straightSteps(from, by);
  const steps: Square[] = [];
  const finish = (end: Flight['end']): Flight => {
    const shortBy = end === 'blocked' ? line.length - steps.length : 0;
    return { from, by, steps, landing: steps.at(-1) ?? from, end, shortBy };
  };
  for (const next of line) {
    const at = steps.at(-1) ?? from;
    if (isSolid(board, next) || cutsCorner(board, at, next) || isOccupied(next)) {
      return finish('blocked');
    }
    steps.push(next);
    if (!onBoard(board, next)) return finish('adrift');
    if (hasGravity(board, next)) break;
  }
  return finish(hasFooting(board, steps.at(-1) ?? from) ? 'footing' : 'floating');
}
