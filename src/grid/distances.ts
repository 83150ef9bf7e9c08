import { type Board, canEnter, hasAir, hasFooting, indexOf, onBoard } from './board.ts';
import { stepCost } from './reach.ts';
import { COMPASS, plus, type Square } from './square.ts';

/** The move points from a square to the nearest goal, soldiers aside. Infinite where there is no way. */
export type Distances = (from: Square) => number;

/** A floater cannot steer, so open ground counts for more than its length. */
const FLOATING_SURCHARGE = 0.5;
/** Vacuum is no way for the unsuited, but one who is caught in it must still find the way out. */
const VACUUM_SURCHARGE = 20;
const CACHE_LIMIT = 64;

const floodsByBoard = new WeakMap<Board, Map<string, Distances>>();

/** How far every square is from some goals. One flood answers for all of a turn's squares. */
export function distancesTo(board: Board, goals: readonly Square[], needsAir = false): Distances {
  const floods = floodsByBoard.get(board) ?? new Map<string, Distances>();
  const key = [needsAir, ...goals.map((goal) => indexOf(board, goal))].join();
  const distances = floods.get(key) ?? flood(board, goals, needsAir);
  if (floods.size >= CACHE_LIMIT) floods.clear();
  floodsByBoard.set(board, floods.set(key, distances));
  return distances;
}

function flood(board: Board, goals: readonly Square[], needsAir: boolean): Distances {
  const points = new Float32Array(board.terrain.length).fill(Number.POSITIVE_INFINITY);
  const read: Distances = (from) =>
    (onBoard(board, from) ? points[indexOf(board, from)] : undefined) ?? Number.POSITIVE_INFINITY;
  const queue = goals.filter((goal) => canEnter(board, goal));
  for (const goal of queue) points[indexOf(board, goal)] = 0;
  for (const at of queue) {
    for (const direction of COMPASS) {
      const next = plus(at, direction);
      const step = stepCost(board, at, next);
      if (step === null || read(at) + step >= read(next)) continue;
      const total =
        read(at) +
        step +
        (hasFooting(board, next) ? 0 : FLOATING_SURCHARGE) +
        (needsAir && !hasAir(board, next) ? VACUUM_SURCHARGE : 0);
      if (total >= read(next)) continue;
      points[indexOf(board, next)] = total;
      queue.push(next);
    }
  }
  return read;
}
