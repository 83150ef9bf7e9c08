import {
  type Board,
  canEnter,
  hasAir,
  hasFooting,
  hasGravity,
  indexOf,
  onBoard,
  terrainAt,
  withTerrain,
} from '../grid/board.ts';
import { perBoard } from '../grid/per-board.ts';
import { type Mover, type Route, reach, reachOne } from '../grid/reach.ts';
import type { Square } from '../grid/square.ts';
import { minus, STILL, same, stepsBetween } from '../grid/square.ts';
import { type Fact, rememberingByFacts } from '../memo/by-facts.ts';
import { CHASSIS } from '../roster/vehicles.ts';
import type { Situation } from './action.ts';
import { type Order, type Refusal, refuse } from './command.ts';
import type { Manner } from './events.ts';
import { afterFlight, launch, relocated, setVelocity, step } from './flight.ts';
import type { Referee } from './referee.ts';
import type { Motion } from './ruleset.ts';
import {
  type Field,
  isFighting,
  isVehicle,
  occupantOf,
  revised,
  type Soldier,
  type SoldierId,
} from './state.ts';
import { needsAir } from './vacuum.ts';
import { provoke } from './watches.ts';

export function hasPack({ character }: Soldier<unknown>): boolean {
  return character.kit.includes('manoeuvring-pack');
}

export function isAirborne({ character: { vehicle } }: Soldier<unknown>): boolean {
  return vehicle !== undefined && CHASSIS[vehicle.kind].flies;
}

/** Whether he goes where he likes without a footing (B16). */
export function isPowered(soldier: Soldier<unknown>): boolean {
  return hasPack(soldier) || isAirborne(soldier);
}

/** Why he cannot set out at all, or null. */
export function strandedReason(board: Board, soldier: Soldier<unknown>): Refusal | null {
  if (isPowered(soldier)) return null;
  if (isVehicle(soldier) && !hasGravity(board, soldier.at))
    return refuse('floating', 'It has no grip without gravity.');
  return hasFooting(board, soldier.at)
    ? null
    : refuse('floating', 'He is floating: only recoil can move him.');
}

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
export interface Routing<Sheet> {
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

function mannerOf(board: Board, soldier: Soldier<unknown>, to: Square): Manner {
  if (isVehicle(soldier)) return 'drive';
  if (hasGravity(board, to)) return 'walk';
  return hasPack(soldier) ? 'jet' : 'crawl';
}

/** The board once a route has opened the doors on it. */
export function boardAfter(board: Board, route: Route): Board {
  return route.steps.reduce(
    (soFar, { at }) =>
      terrainAt(soFar, at) === 'door' ? withTerrain(soFar, at, 'open-door') : soFar,
    board,
  );
}

/** Steps a soldier into a square, opening its door if it has one. */
export function enter(referee: Referee, id: SoldierId, at: Square, manner: Manner): void {
  if (terrainAt(referee.battle().board, at) === 'door') {
    referee.emit({ type: 'terrainChanged', at, terrain: 'open-door' });
  }
  step(referee, id, at, manner);
}

/**
 * Takes a soldier along a route and returns the points he spent. He halts on seeing a new enemy
 * (B9) or on being fired at, but never on a friend's square, over an obstacle or in mid-flight (A2).
 */
export function travel(referee: Referee, id: SoldierId, route: Route): number {
  const spent = follow(referee, id, route);
  if (hasFooting(referee.battle().board, referee.soldier(id).at)) setVelocity(referee, id);
  return spent;
}

function follow(referee: Referee, id: SoldierId, route: Route): number {
  const { side } = referee.soldier(id);
  const seenAtStart = referee.battle().intel[side].seen;
  const seesMore = (): boolean =>
    referee
      .battle()
      .intel[side].seen.some(
        (enemy) => !seenAtStart.includes(enemy) && isFighting(referee.soldier(enemy)),
      );
  const halt = (text: string, rule: string): void => {
    if (!isFighting(referee.soldier(id))) return;
    referee.note(id, { cue: 'alert', label: 'Halted', text, rule, secret: true });
  };

  if (provoke(referee, id)) {
    halt('halts under fire', 'A2');
    return 0;
  }
  for (const { at, spent } of route.steps) {
    const { board } = referee.battle();
    const isPassing = occupantOf(referee.battle(), at) !== undefined;
    enter(referee, id, at, mannerOf(board, referee.soldier(id), at));
    if (isPassing || !canEnter(board, at)) continue;
    const sawMore = seesMore();
    const underFire = provoke(referee, id);
    if (spent === route.cost || !(sawMore || underFire)) continue;
    if (underFire) halt('halts under fire', 'A2');
    else halt('halts on seeing an enemy', 'B9');
    return spent;
  }
  if (route.push) launch(referee, id, route.push.by, 'push');
  return route.cost;
}
