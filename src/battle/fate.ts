import type { EventOf } from './events.ts';
import type { Referee } from './referee.ts';
import { isFighting, type SoldierId } from './state.ts';
import { endWatch } from './watches.ts';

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
