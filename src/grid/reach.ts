import {
  type Board,
  canEnter,
  cutsCorner,
  hasAir,
  hasFooting,
  hasGravity,
  indexOf,
  onBoard,
  traitsAt,
} from './board.ts';
import { type Flight, fly } from './drift.ts';
import { COMPASS, minus, plus, type Square, squaresAround } from './square.ts';

/** One way to end a move on a square. */
export interface Route {
  readonly to: Square;
  /** The squares he walks or crawls into, each with the points spent on arriving. */
  readonly steps: readonly { readonly at: Square; readonly spent: number }[];
  /** The push-off that follows them, if any. It takes the rest of the move (B16). */
  readonly push: Flight | null;
  readonly cost: number;
}

export type PieceAt = (square: Square) => 'friend' | 'enemy' | null;

const DIAGONAL_COST = 1.5;

/** What a step between neighbours costs (B3, B4), or null when it cannot be taken. */
export function stepCost(board: Board, from: Square, to: Square): number | null {
  if (!canEnter(board, to) || cutsCorner(board, from, to)) return null;
  const straight = from.x === to.x || from.y === to.y;
  return (traitsAt(board, to).cost ?? 1) * (straight ? 1 : DIAGONAL_COST);
}

function flightCost({ x, y }: Square): number {
  const diagonals = Math.min(Math.abs(x), Math.abs(y));
  return Math.max(Math.abs(x), Math.abs(y)) + diagonals * (DIAGONAL_COST - 1);
}

/** How a piece gets about, and who is in its way. */
export interface Mover {
  readonly pieceAt: PieceAt;
  /** It needs no footing: a manoeuvring pack (B16), or a drone. */
  readonly powered?: boolean;
  /** It passes over whatever is crouch-high. */
  readonly flies?: boolean;
  /** It does not go from air into vacuum (B20). */
  readonly needsAir?: boolean;
}

/** Every other square that a move of so many points can end on, by its index on the board. */
export function reach(
  board: Board,
  from: Square,
  points: number,
  mover: Mover,
): ReadonlyMap<number, Route> {
  if (!mover.powered && !hasFooting(board, from)) return new Map();
  const onFoot = flood(board, from, points, mover).filter(
    ({ to }) => !mover.pieceAt(to) && canEnter(board, to),
  );
  const routes = new Map(onFoot.map((route) => [indexOf(board, route.to), route]));
  // Cheapest launch first, so that he crawls no further than he has to.
  for (const launch of mover.powered ? [] : onFoot) {
    if (hasGravity(board, launch.to)) continue;
    for (const to of squaresAround(launch.to, Math.floor(points - launch.cost))) {
      const by = minus(to, launch.to);
      if (launch.cost + flightCost(by) > points) continue;
      if (!canEnter(board, to) || routes.has(indexOf(board, to))) continue;
      const push = fly(board, launch.to, by, (square) => mover.pieceAt(square) !== null);
      if (push.steps.length < Math.max(Math.abs(by.x), Math.abs(by.y))) continue;
      if (push.steps.some((square) => wouldChoke(board, mover, launch.to, square))) continue;
      routes.set(indexOf(board, to), { to, steps: launch.steps, push, cost: points });
    }
  }
  routes.delete(indexOf(board, from));
  return routes;
}

function wouldChoke(board: Board, { needsAir }: Mover, from: Square, to: Square): boolean {
  return needsAir === true && hasAir(board, from) && !hasAir(board, to);
}

function costFor(board: Board, mover: Mover, from: Square, to: Square): number | null {
  if (mover.flies) {
    const isTall = (square: Square): boolean => traitsAt(board, square).tall;
    const isOpen = ![to, { x: from.x, y: to.y }, { x: to.x, y: from.y }].some(isTall);
    return isOpen && onBoard(board, to) ? flightCost(minus(to, from)) : null;
  }
  const isHeld = mover.powered || hasFooting(board, to);
  return isHeld && !wouldChoke(board, mover, from, to) ? stepCost(board, from, to) : null;
}

/** The cheapest route on foot or hand over hand to each square in reach, cheapest first. */
function flood(board: Board, from: Square, points: number, mover: Mover): Route[] {
  const settled = new Map<number, Route>();
  // Every cost is a whole number of half points, so lists by cost serve as the queue.
  const byHalfPoints: Route[][] = [[{ to: from, steps: [], push: null, cost: 0 }]];
  for (let halves = 0; halves <= points * 2; halves++) {
    for (const route of byHalfPoints[halves] ?? []) {
      if (settled.has(indexOf(board, route.to))) continue;
      settled.set(indexOf(board, route.to), route);
      for (const direction of COMPASS) {
        const to = plus(route.to, direction);
        const step = settled.has(indexOf(board, to)) ? null : costFor(board, mover, route.to, to);
        if (step === null || route.cost + step > points || mover.pieceAt(to) === 'enemy') continue;
        const cost = route.cost + step;
        const queue = byHalfPoints[cost * 2] ?? [];
        byHalfPoints[cost * 2] = queue;
        queue.push({ to, steps: [...route.steps, { at: to, spent: cost }], push: null, cost });
      }
    }
  }
  return [...settled.values()];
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
