import {
  type Board,
  canEnter,
  hasAir,
  hasFooting,
  indexOf,
  onBoard,
  terrainAt,
  withTerrain,
} from '../grid/board.ts';
import { perBoard } from '../grid/per-board.ts';
import { type Mover, reach, reachOne } from '../grid/reach.ts';
import type { Route } from '../grid/route.ts';
import type { Square } from '../grid/square.ts';
import { minus, STILL, same, stepsBetween } from '../grid/square.ts';
import { type Fact, rememberingByFacts } from '../memo/by-facts.ts';
import type { Situation } from './action.ts';
import { type Order, type Refusal, refuse } from './command.ts';
import { afterFlight, relocated } from './flight.ts';
import { isAirborne, isPowered } from './mobility.ts';
import type { Motion } from './ruleset.ts';
import { type Field, isFighting, isVehicle, revised, type Soldier } from './state.ts';
import { needsAir } from './vacuum.ts';

/** The others who are near enough to be in the way of a move. */
function neighboursOf(
  { soldiers }: Field<unknown>,
  { id, at }: Soldier<unknown>,
  points: number,
): Soldier<unknown>[] {
  return soldiers.filter(
    (each) => each.id !== id && isFighting(each) && stepsBetween(each.at, at) <= points,
  );
}

function moverOf(soldier: Soldier<unknown>, neighbours: readonly Soldier<unknown>[]): Mover {
  return {
    powered: isPowered(soldier),
    flies: isAirborne(soldier),
    needsAir: needsAir(soldier),
    pieceAt(square) {
      for (const { at, side } of neighbours) {
        if (same(at, square)) return side === soldier.side ? 'friend' : 'enemy';
      }
      return null;
    },
  };
}

const MOST_REACHES_KEPT = 100;
const reachesOf = perBoard(() => rememberingByFacts<ReadonlyMap<number, Route>>(MOST_REACHES_KEPT));

/** Every square that a soldier can end a move of so many points on, by its index on the board. */
export function routesOf(
  field: Field<unknown>,
  soldier: Soldier<unknown>,
  points: number,
): ReadonlyMap<number, Route> {
  const { board } = field;
  const neighbours = neighboursOf(field, soldier, points);
  const mover = moverOf(soldier, neighbours);
  const facts: Fact[] = [
    indexOf(board, soldier.at),
    points,
    mover.powered,
    mover.flies,
    mover.needsAir,
  ];
  for (const { at, side } of neighbours) facts.push(indexOf(board, at), side === soldier.side);
  // Most soldiers stand where they did at the last decision, among the same neighbours.
  return reachesOf(board)(facts, () => reach(board, soldier.at, points, mover));
}

/** Where one kind of move can take the active soldier. */
interface Routing<Sheet> {
  orders(situation: Situation<Sheet>): Order[];
  /** The route to a square, or why there is none. */
  routeTo(situation: Situation<Sheet>, at: Square | undefined): Route | Refusal;
}

export function routing<Sheet>(pointsOf: (situation: Situation<Sheet>) => number): Routing<Sheet> {
  // Whoever lists the orders goes on to plan them. A lone command needs only its own route.
  let listed: { situation: Situation<Sheet>; routes: ReadonlyMap<number, Route> } | undefined;
  function find(situation: Situation<Sheet>, at: Square): Route | undefined {
    const { view, soldier } = situation;
    if (!onBoard(view.board, at)) return undefined;
    if (listed?.situation === situation) return listed.routes.get(indexOf(view.board, at));
    const points = pointsOf(situation);
    const mover = moverOf(soldier, neighboursOf(view, soldier, points));
    return reachOne(view.board, soldier.at, at, points, mover);
  }
  return {
    orders(situation) {
      listed = {
        situation,
        routes: routesOf(situation.view, situation.soldier, pointsOf(situation)),
      };
      return [...listed.routes.values()].map(({ to }) => ({ at: to }));
    },
    routeTo: (situation, at) => (at && find(situation, at)) ?? whyNoRoute(situation, at),
  };
}

function whyNoRoute(
  { view: { board }, soldier }: Situation<unknown>,
  at: Square | undefined,
): Refusal {
  return at &&
    needsAir(soldier) &&
    canEnter(board, at) &&
    hasAir(board, soldier.at) &&
    !hasAir(board, at)
    ? refuse('no-air', 'Only airtight armour enters vacuum.')
    : refuse('out-of-reach', 'He cannot end his move there this turn.');
}

/** A soldier as he will be at the end of a route. */
export function afterRoute<Sheet extends object>(
  motion: Motion,
  board: Board,
  soldier: Soldier<Sheet>,
  route: Route,
): Soldier<Sheet> {
  const last = route.steps.at(-2)?.at ?? soldier.at;
  const arrived = revised(relocated(motion, soldier, route.to), {
    facing: isVehicle(soldier) ? minus(route.to, last) : soldier.facing,
    velocity: hasFooting(board, route.to) ? STILL : soldier.velocity,
  });
  return afterFlight(motion, arrived, route.push);
}

/** The board once a route has opened the doors on it. */
export function boardAfter(board: Board, route: Route): Board {
  return route.steps.reduce(
    (soFar, { at }) =>
      terrainAt(soFar, at) === 'door' ? withTerrain(soFar, at, 'open-door') : soFar,
    board,
  );
}
