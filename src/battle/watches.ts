import type { Change, EventOf } from './events.ts';
import type { Referee } from './referee.ts';
import { type Battle, isFighting, type SoldierId, type Watch } from './state.ts';

export function watchOf(battle: Battle<unknown>, owner: SoldierId): Watch | undefined {
  return battle.watches.find((watch) => watch.owner === owner);
}

export function endWatch(referee: Referee, owner: SoldierId): void {
  if (watchOf(referee.battle(), owner)) referee.emit({ type: 'watchEnded', owner });
}

/** Lets every enemy watch answer a soldier, oldest first. True when any opened fire. */
export function provoke(referee: Referee, id: SoldierId): boolean {
  let fired = false;
  for (const { owner } of referee.battle().watches) {
    // An earlier shot may have ended this watch, or the soldier.
    const watch = watchOf(referee.battle(), owner);
    const soldier = referee.soldier(id);
    if (!watch || !isFighting(soldier) || referee.soldier(owner).side === soldier.side) continue;
    if (referee.ruleset.react?.(referee, watch, id)) fired = true;
  }
  return fired;
}

/** How a soldier leaves the fight, and the rest of a sentence that says so. */
export type Fate = Pick<EventOf<'statusChanged'>, 'status' | 'text' | 'rule'>;

/** Takes a soldier out of the fight, and his watch with him. */
export function takeOut(referee: Referee, id: SoldierId, how: Fate): void {
  referee.emit({ type: 'statusChanged', soldier: id, ...how });
  endWatch(referee, id);
}

/** He falls where he is, and the ruleset says what his friends make of it. */
export function fall(referee: Referee, id: SoldierId, how: Fate): void {
  const wasFighting = isFighting(referee.soldier(id));
  takeOut(referee, id, how);
  if (wasFighting) referee.ruleset.afterFall?.(referee, id);
}

/** How an attacker shows himself, in a ruleset where that matters. */
export interface Exposure<Sheet> {
  readonly change: Change;
  /** Lets enemy watches answer first. False when that has cost him the attack. */
  comesUp(referee: Referee<Sheet>, id: SoldierId): boolean;
}
