import { type Board, hasGravity, terrainAt, withTerrain } from '../grid/board.ts';
import { type Route, reach } from '../grid/reach.ts';
import type { Square } from '../grid/square.ts';
import { afterFlight, launch, relocated, step } from './flight.ts';
import type { Referee } from './referee.ts';
import type { Motion } from './ruleset.ts';
import { type Field, isFighting, occupantOf, type Soldier, type SoldierId } from './state.ts';
import { provoke } from './watches.ts';

/** Every square that a soldier can end a move of so many points on, by its index on the board. */
export function routesOf(
  field: Field<unknown>,
  soldier: Soldier<unknown>,
  points: number,
): ReadonlyMap<number, Route> {
  return reach(field.board, soldier.at, points, (square) => {
    const piece = occupantOf(field, square);
    if (!piece || piece.id === soldier.id) return null;
    return piece.side === soldier.side ? 'friend' : 'enemy';
  });
}

/** A soldier as he will be at the end of a route. */
export function afterRoute<Sheet extends object>(
  motion: Motion,
  soldier: Soldier<Sheet>,
  route: Route,
): Soldier<Sheet> {
  return afterFlight(motion, relocated(motion, soldier, route.to), route.push);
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
export function enter(
  referee: Referee,
  id: SoldierId,
  at: Square,
  manner: 'walk' | 'crawl' | 'dive',
): void {
  if (terrainAt(referee.battle().board, at) === 'door') {
    referee.emit({ type: 'terrainChanged', at, terrain: 'open-door' });
  }
  step(referee, id, at, manner);
}

/**
 * Takes a soldier along a route and returns the points he spent. He halts on seeing a new enemy
 * (B9) or on being fired at, but never on a friend's square or in mid-flight (A2).
 */
export function travel(referee: Referee, id: SoldierId, route: Route): number {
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
    const passingFriend = occupantOf(referee.battle(), at) !== undefined;
    enter(referee, id, at, hasGravity(referee.battle().board, at) ? 'walk' : 'crawl');
    if (passingFriend) continue;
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
