import { allSquares, type Board, indexOf, traitsAt } from './board.ts';
import { perBoard } from './per-board.ts';
import { SIDES, type Square, type Vector } from './square.ts';

/** Row by row, 1 for each square that blocks sight. */
export const opacityOf = perBoard<Uint8Array>((board, earlier) => {
  const opacity = earlier?.answer.slice() ?? new Uint8Array(board.terrain.length);
  for (const at of earlier ? [earlier.at] : allSquares(board)) {
    opacity[indexOf(board, at)] = traitsAt(board, at).opaque ? 1 : 0;
  }
  return opacity;
});

/** An eighth of the view: the squares at each depth, from straight ahead to as far aside. */
interface Octant {
  readonly opacity: Uint8Array;
  readonly origin: number;
  /** What a step ahead, and a step aside, add to a square's index. */
  readonly ahead: number;
  readonly aside: number;
  /** The steps each way to the edge of the board. */
  readonly deepest: number;
  readonly widest: number;
  readonly see: (index: number) => void;
}

const OCTANTS = SIDES.flatMap((ahead) =>
  SIDES.filter(({ x, y }) => x * ahead.x + y * ahead.y === 0).map((aside) => ({ ahead, aside })),
);

function stepsToEdge(board: Board, from: Square, { x, y }: Vector): number {
  if (x !== 0) return x > 0 ? board.width - 1 - from.x : from.x;
  return y > 0 ? board.height - 1 - from.y : from.y;
}

/**
 * Calls `see`, at least once, with the index of each square whose centre has a clear line (B6) to
 * that of a square on the board. They are exactly the squares that `isClear` passes.
 */
export function shadowcast(board: Board, from: Square, see: (index: number) => void): void {
  const opacity = opacityOf(board);
  const origin = indexOf(board, from);
  see(origin);
  for (const { ahead, aside } of OCTANTS) {
    const octant: Octant = {
      opacity,
      origin,
      ahead: indexOf(board, ahead),
      aside: indexOf(board, aside),
      deepest: stepsToEdge(board, from, ahead),
      widest: stepsToEdge(board, from, aside),
      see,
    };
    followBeam(octant, 1, 0, 1, 1, 1);
  }
}

/** Division rounded up, without leaving small integers. The quotient must be above -1. */
function quotientUp(dividend: number, divisor: number): number {
  return ((dividend + divisor - 1) / divisor) | 0;
}

/**
 * Follows the rays between two slopes outward from a depth. A slope is a rise aside over a run
 * ahead, in whole numbers to keep it exact. A ray may graze a corner, so both slopes belong to the
 * beam, which may be as thin as one ray.
 */
function followBeam(
  octant: Octant,
  start: number,
  lowRise: number,
  lowRun: number,
  highRise: number,
  highRun: number,
): void {
  const { opacity, origin, ahead, aside, deepest, widest, see } = octant;
  for (let depth = start; depth <= deepest && lowRise * highRun <= highRise * lowRun; depth++) {
    // In half squares, the runs to the near and far edges of the squares at this depth.
    const near = 2 * depth - 1;
    const far = 2 * depth + 1;
    const first = quotientUp(lowRise * near - lowRun, 2 * lowRun);
    const last = Math.min(depth, widest);
    if (first > last) return;
    // Only the first square's centre can fall short of the beam.
    const firstCentre = first * lowRun < lowRise * depth ? first + 1 : first;
    for (let offset = first; offset <= last; offset++) {
      const lowSide = 2 * offset - 1;
      if (lowSide * highRun >= highRise * far) break;
      const index = origin + depth * ahead + offset * aside;
      if (offset >= firstCentre && offset * highRun <= highRise * depth) see(index);
      if (opacity[index] === 0) continue;
      if (lowSide * lowRun >= lowRise * far) {
        followBeam(octant, depth + 1, lowRise, lowRun, lowSide, far);
      }
      // No ray slips between two blockers that touch at a corner.
      if (offset === widest || opacity[index - ahead + aside] === 1) return;
      lowRise = lowSide + 2;
      lowRun = near;
    }
  }
}
