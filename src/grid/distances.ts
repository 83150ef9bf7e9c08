import { remembering } from '../memo/by-key.ts';
import { type Board, canEnter, hasAir, hasFooting, indexOf, onBoard } from './board.ts';
import { perBoard } from './per-board.ts';
import type { Square } from './square.ts';
import { stepsFrom } from './steps.ts';

/** The move points from a square to the nearest goal, soldiers aside. Infinite where there is no way. */
export type Distances = (from: Square) => number;

/** A floater cannot steer, so open ground counts for more than its length. */
const FLOATING_SURCHARGE = 0.5;
/** Vacuum is no way for the unsuited, but one who is caught in it must still find the way out. */
const VACUUM_SURCHARGE = 20;
const MOST_FLOODS_KEPT = 64;

const floodsOf = perBoard(() => remembering<Distances>(MOST_FLOODS_KEPT));

/** How far every square is from some goals. One flood answers for all of a turn's squares. */
export function distancesTo(board: Board, goals: readonly Square[], needsAir = false): Distances {
  const key = [needsAir, ...goals.map((goal) => indexOf(board, goal))].join();
  return floodsOf(board)(key, () => flood(board, goals, needsAir));
}

function flood(board: Board, goals: readonly Square[], needsAir: boolean): Distances {
  const points = new Float32Array(board.terrain.length).fill(Number.POSITIVE_INFINITY);
  const read: Distances = (from) =>
    (onBoard(board, from) ? points[indexOf(board, from)] : undefined) ?? Number.POSITIVE_INFINITY;
  // Every cost is a whole number of half points, so lists by cost serve as the queue.
  const byHalfPoints: Square[][] = [goals.filter((goal) => canEnter(board, goal))];
  for (const goal of byHalfPoints[0] ?? []) points[indexOf(board, goal)] = 0;
  for (let halves = 0; halves < byHalfPoints.length; halves++) {
    const soFar = halves / 2;
    for (const at of byHalfPoints[halves] ?? []) {
      if (points[indexOf(board, at)] !== soFar) continue;
      for (const { to, index, cost } of stepsFrom(board, at)) {
        const known = points[index] ?? 0;
        if (soFar + cost >= known) continue;
        const total =
          soFar +
          cost +
          (hasFooting(board, to) ? 0 : FLOATING_SURCHARGE) +
          (needsAir && !hasAir(board, to) ? VACUUM_SURCHARGE : 0);
        if (total >= known) continue;
        points[index] = total;
        while (byHalfPoints.length <= total * 2) byHalfPoints.push([]);
        byHalfPoints[total * 2]?.push(to);
      }
    }
  }
  return read;
}
