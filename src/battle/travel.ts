import { type Board, canEnter, hasFooting, hasGravity, terrainAt } from '../grid/board.ts';
import type { Route } from '../grid/route.ts';
import type { Square } from '../grid/square.ts';
import type { Manner } from './events.ts';
import { launch, setVelocity, step } from './flight.ts';
import { hasPack } from './mobility.ts';
import type { Referee } from './referee.ts';
import { isFighting, isVehicle, occupantOf, type Soldier, type SoldierId } from './state.ts';
import { provoke } from './watches.ts';

function mannerOf(board: Board, soldier: Soldier<unknown>, to: Square): Manner {
  if (isVehicle(soldier)) return 'drive';
  if (hasGravity(board, to)) return 'walk';
  return hasPack(soldier) ? 'jet' : 'crawl';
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
