import type { Board } from './board.ts';
import { type Flight, fly } from './drift.ts';
import { minus, type Square } from './square.ts';
import { flightCost } from './steps.ts';

/** One way to end a move on a square. */
export interface Route {
  readonly to: Square;
  /** The squares he walks or crawls into, each with the points spent on arriving. */
  readonly steps: readonly { readonly at: Square; readonly spent: number }[];
  /** The push-off that follows them, if any. It takes the rest of the move (B16). */
  readonly push: Flight | null;
  readonly cost: number;
}

/** As much of a route as so many points pay for, ending on a free square. Null for none of it. */
export function cutShort(
  board: Board,
  route: Route,
  points: number,
  isFree: (square: Square) => boolean,
): Route | null {
  const crawled = route.steps.at(-1)?.spent ?? 0;
  if (route.push) {
    const { from, steps } = route.push;
    const last = steps.findLast((square) => crawled + flightCost(minus(square, from)) <= points);
    const push = last && fly(board, from, minus(last, from), (square) => !isFree(square));
    if (push?.steps.length) return { to: push.landing, steps: route.steps, push, cost: points };
  }
  const end = route.steps.findLastIndex(({ at, spent }) => spent <= points && isFree(at));
  const stop = route.steps[end];
  return stop
    ? { to: stop.at, steps: route.steps.slice(0, end + 1), push: null, cost: stop.spent }
    : null;
}

/** Every square that a route enters, in order. */
export function squaresOf(route: Route): Square[] {
  return [...route.steps.map(({ at }) => at), ...(route.push?.steps ?? [])];
}

/** The points that a route needs, which for a push-off may be fewer than it takes. */
export function pointsNeeded({ steps, push }: Route): number {
  return (steps.at(-1)?.spent ?? 0) + (push ? flightCost(push.by) : 0);
}
