import { type Board, canEnter, hasAir, hasFooting, hasGravity, indexOf } from './board.ts';
import { type Flight, fly } from './drift.ts';
import type { Route } from './route.ts';
import { minus, type Square, same, stepsBetween } from './square.ts';
import { flightCost, stepsFrom } from './steps.ts';

type PieceAt = (square: Square) => 'friend' | 'enemy' | null;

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
  const onFoot = flood(board, from, points, mover).map(routeOf);
  const routes = new Map(onFoot.map((route) => [indexOf(board, route.to), route]));
  // Cheapest launch first, so that he crawls no further than he has to.
  for (const launch of onFoot) {
    if (canLaunch(board, mover, launch.to)) addPushes(routes, board, launch, points, mover);
  }
  routes.delete(indexOf(board, from));
  return routes;
}

/** The route that `reach` would give to one square, without the cost of finding the others. */
export function reachOne(
  board: Board,
  from: Square,
  to: Square,
  points: number,
  mover: Mover,
): Route | undefined {
  if (same(from, to) || !canEnter(board, to)) return undefined;
  if (!mover.powered && !hasFooting(board, from)) return undefined;
  const stops = flood(board, from, points, mover, to);
  const last = stops.at(-1);
  if (last && same(last.at, to)) return routeOf(last);
  for (const launch of stops) {
    const push = canLaunch(board, mover, launch.at) && pushOff(board, mover, launch.at, to);
    if (push) return { to, steps: routeOf(launch).steps, push, cost: points };
  }
  return undefined;
}

function canLaunch(board: Board, mover: Mover, from: Square): boolean {
  return !mover.powered && !hasGravity(board, from);
}

/** The flight from one square to another, or null if it would be cut short or choke him. */
function pushOff(board: Board, mover: Mover, from: Square, to: Square): Flight | null {
  const push = fly(board, from, minus(to, from), (square) => mover.pieceAt(square) !== null);
  if (push.steps.length < stepsBetween(from, to)) return null;
  return push.steps.some((square) => wouldChoke(board, mover, from, square)) ? null : push;
}

/** Adds each square that a push-off from the end of a route reaches, and nothing yet has. */
function addPushes(
  routes: Map<number, Route>,
  board: Board,
  { to: from, steps, cost }: Route,
  points: number,
  mover: Mover,
): void {
  const most = Math.floor(points - cost);
  for (let y = -most; y <= most; y++) {
    for (let x = -most; x <= most; x++) {
      const to = { x: from.x + x, y: from.y + y };
      if (cost + flightCost({ x, y }) > points) continue;
      if (!canEnter(board, to) || routes.has(indexOf(board, to))) continue;
      const push = pushOff(board, mover, from, to);
      if (push) routes.set(indexOf(board, to), { to, steps, push, cost: points });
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

/** A square that the flood has come to, and the one that it came from. */
interface Stop {
  readonly at: Square;
  readonly spent: number;
  readonly previous: Stop | null;
}

function routeOf(last: Stop): Route {
  const steps: Route['steps'][number][] = [];
  for (let stop = last; stop.previous; stop = stop.previous) {
    steps.push({ at: stop.at, spent: stop.spent });
  }
  return { to: last.at, steps: steps.reverse(), push: null, cost: last.spent };
}

/**
 * The cheapest way on foot or hand over hand to each free square in reach, cheapest first. Given a
 * goal, it ends there, and leaves out each square from which even a straight flight would fall short.
 */
function flood(board: Board, from: Square, points: number, mover: Mover, goal?: Square): Stop[] {
  const isHopeless = (at: Square, spent: number): boolean =>
    spent + (goal ? flightCost(minus(goal, at)) : 0) > points;
  if (isHopeless(from, 0)) return [];
  const stops: Stop[] = [];
  const cheapest = new Map<number, number>().set(indexOf(board, from), 0);
  // Every cost is a whole number of half points, so lists by cost serve as the queue.
  const byHalfPoints: Stop[][] = [[{ at: from, spent: 0, previous: null }]];
  for (let halves = 0; halves < byHalfPoints.length; halves++) {
    for (const stop of byHalfPoints[halves] ?? []) {
      const { at } = stop;
      if (cheapest.get(indexOf(board, at)) !== halves) continue;
      if (!mover.pieceAt(at) && canEnter(board, at)) {
        stops.push(stop);
        if (goal && same(at, goal)) return stops;
      }
      for (const { to, index, cost } of stepsFrom(board, at, mover.flies)) {
        const spent = stop.spent + cost;
        const place = (spent * 2) | 0;
        if (isHopeless(to, spent) || place >= (cheapest.get(index) ?? place + 1)) continue;
        if (!mayStep(board, mover, at, to)) continue;
        cheapest.set(index, place);
        while (byHalfPoints.length <= place) byHalfPoints.push([]);
        byHalfPoints[place]?.push({ at: to, spent, previous: stop });
      }
    }
  }
  return stops;
}
