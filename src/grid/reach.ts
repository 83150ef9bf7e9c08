import { type Board, canEnter, hasAir, hasFooting, hasGravity, indexOf } from './board.ts';
import { type Flight, fly } from './drift.ts';
import { minus, type Square } from './square.ts';
import { flightCost, stepsFrom } from './steps.ts';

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
    if (!hasGravity(board, launch.to)) addPushes(routes, board, launch, points, mover);
  }
  routes.delete(indexOf(board, from));
  return routes;
}

/** Adds each square that a push-off from the end of a route reaches, and nothing yet has. */
function addPushes(
  routes: Map<number, Route>,
  board: Board,
  { to: from, steps, cost }: Route,
  points: number,
  mover: Mover,
): void {
  const isOccupied = (square: Square): boolean => mover.pieceAt(square) !== null;
  const most = Math.floor(points - cost);
  for (let y = -most; y <= most; y++) {
    for (let x = -most; x <= most; x++) {
      const to = { x: from.x + x, y: from.y + y };
      if (cost + flightCost({ x, y }) > points) continue;
      if (!canEnter(board, to) || routes.has(indexOf(board, to))) continue;
      const push = fly(board, from, minus(to, from), isOccupied);
      if (push.steps.length < Math.max(Math.abs(x), Math.abs(y))) continue;
      if (push.steps.some((square) => wouldChoke(board, mover, from, square))) continue;
      routes.set(indexOf(board, to), { to, steps, push, cost: points });
    }
  }
}

function wouldChoke(board: Board, { needsAir }: Mover, from: Square, to: Square): boolean {
  return needsAir === true && hasAir(board, from) && !hasAir(board, to);
}

function mayStep(board: Board, mover: Mover, from: Square, to: Square): boolean {
  if (mover.pieceAt(to) === 'enemy') return false;
  if (mover.flies) return true;
  return (mover.powered || hasFooting(board, to)) && !wouldChoke(board, mover, from, to);
}

/** The cheapest route on foot or hand over hand to each square in reach, cheapest first. */
function flood(board: Board, from: Square, points: number, mover: Mover): Route[] {
  const settled: Route[] = [];
  const cheapest = new Map([[indexOf(board, from), 0]]);
  // Every cost is a whole number of half points, so lists by cost serve as the queue.
  const byHalfPoints: Route[][] = [[{ to: from, steps: [], push: null, cost: 0 }]];
  for (let halves = 0; halves <= points * 2; halves++) {
    for (const route of byHalfPoints[halves] ?? []) {
      if (cheapest.get(indexOf(board, route.to)) !== route.cost) continue;
      settled.push(route);
      for (const { to, index, cost: step } of stepsFrom(board, route.to, mover.flies)) {
        const cost = route.cost + step;
        if (cost > points || cost >= (cheapest.get(index) ?? Number.POSITIVE_INFINITY)) continue;
        if (!mayStep(board, mover, route.to, to)) continue;
        cheapest.set(index, cost);
        const queue = byHalfPoints[cost * 2] ?? [];
        byHalfPoints[cost * 2] = queue;
        queue.push({ to, steps: [...route.steps, { at: to, spent: cost }], push: null, cost });
      }
    }
  }
  return settled;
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
