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
import { type Route, reach } from '../grid/reach.ts';
import type { Square } from '../grid/square.ts';
import { minus, STILL, stepsBetween } from '../grid/square.ts';
import { CHASSIS } from '../roster/vehicles.ts';
import type { Situation } from './action.ts';
import { type Refusal, refuse } from './command.ts';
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

const MOST_REACHES_KEPT = 200;
const reachesOf = perBoard(() => new Map<string, ReadonlyMap<number, Route>>());

/** Every square that a soldier can end a move of so many points on, by its index on the board. */
export function routesOf(
  { board, soldiers }: Field<unknown>,
  soldier: Soldier<unknown>,
  points: number,
): ReadonlyMap<number, Route> {
  const near = soldiers.filter(
    (each) =>
      each.id !== soldier.id && isFighting(each) && stepsBetween(each.at, soldier.at) <= points,
  );
  const pieces = new Map(
    near
      .toReversed()
      .map(
        ({ at, side }) => [indexOf(board, at), side === soldier.side ? 'friend' : 'enemy'] as const,
      ),
  );
  const gait = {
    powered: isPowered(soldier),
    flies: isAirborne(soldier),
    needsAir: needsAir(soldier),
  };
  // Most soldiers stand where they did at the last decision, among the same neighbours.
  const reaches = reachesOf(board);
  const key = [indexOf(board, soldier.at), points, ...Object.values(gait), ...pieces].join();
  const known = reaches.get(key);
  if (known) return known;
  const routes = reach(board, soldier.at, points, {
    ...gait,
    pieceAt: (square) => (onBoard(board, square) && pieces.get(indexOf(board, square))) || null,
  });
  if (reaches.size >= MOST_REACHES_KEPT) reaches.clear();
  reaches.set(key, routes);
  return routes;
}

/** The route to a square, or why there is none. */
export function routeTo(
  { view: { board }, soldier }: Situation<unknown>,
  routes: ReadonlyMap<number, Route>,
  at: Square | undefined,
): Route | Refusal {
  const route = at && onBoard(board, at) && routes.get(indexOf(board, at));
  if (route) return route;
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
