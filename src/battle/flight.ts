import { onBoard } from '../grid/board.ts';
import { type Flight, fly } from '../grid/drift.ts';
import { isStill, type Square, STILL, same, type Vector } from '../grid/square.ts';
import { changed } from './apply.ts';
import type { Manner } from './events.ts';
import { type Fate, takeOut } from './fate.ts';
import type { Referee } from './referee.ts';
import type { Motion } from './ruleset.ts';
import {
  type Field,
  isFighting,
  occupantOf,
  revised,
  type Soldier,
  type SoldierId,
} from './state.ts';
import { endWatch, provoke, watchOf } from './watches.ts';

export const DRIFTS_OFF: Fate = { status: 'adrift', text: 'drifts off into space', rule: 'B19' };

/** Where a displacement would carry a soldier, among the pieces of a field. */
export function flightOf(field: Field<unknown>, soldier: Soldier<unknown>, by: Vector): Flight {
  const isOccupied = (square: Square): boolean =>
    (occupantOf(field, square)?.id ?? soldier.id) !== soldier.id;
  return fly(field.board, soldier.at, by, isOccupied);
}

/** The slide that his velocity has in store for him, or null. */
export function slideOf(field: Field<unknown>, soldier: Soldier<unknown>): Flight | null {
  if (isStill(soldier.velocity) || !onBoard(field.board, soldier.at)) return null;
  return flightOf(field, soldier, soldier.velocity);
}

/** A soldier as he will be on another square. */
export function relocated<Sheet extends object>(
  motion: Motion,
  soldier: Soldier<Sheet>,
  to: Square,
): Soldier<Sheet> {
  if (same(soldier.at, to)) return soldier;
  const sheet = motion.unsettled(soldier.sheet);
  return revised(sheet ? changed(soldier, { sheet }) : soldier, { at: to, moved: true });
}

/** A soldier as a drift or push-off will leave him. */
export function afterFlight<Sheet extends object>(
  motion: Motion,
  soldier: Soldier<Sheet>,
  flight: Flight | null,
): Soldier<Sheet> {
  if (!flight) return soldier;
  return revised(relocated(motion, soldier, flight.landing), {
    velocity: motion.velocityAfter(soldier, flight),
    status: flight.end === 'adrift' ? 'adrift' : soldier.status,
  });
}

/** Ends whatever depended on his keeping still (A4). */
export function unsettle(referee: Referee, id: SoldierId): void {
  const sheet = referee.ruleset.unsettled(referee.soldier(id).sheet);
  if (sheet) referee.change(id, { sheet });
  if (watchOf(referee.battle(), id)?.shape === 'line') endWatch(referee, id);
}

/** Moves a soldier one square. */
export function step(referee: Referee, id: SoldierId, to: Square, manner: Manner): void {
  unsettle(referee, id);
  referee.emit({ type: 'moved', soldier: id, from: referee.soldier(id).at, to, manner });
}

/**
 * Flies a soldier step by step, under the eyes of enemy watches, and returns the flight he made.
 * `holdsOn` is asked on each square short of the last, and may end it there.
 */
export function carry(
  referee: Referee,
  id: SoldierId,
  by: Vector,
  manner: Manner,
  holdsOn: (square: Square) => boolean = () => false,
): Flight {
  const planned = flightOf(referee.battle(), referee.soldier(id), by);
  if (planned.steps.length > 0) provoke(referee, id);
  for (const [index, to] of planned.steps.entries()) {
    const soFar = { ...planned, steps: planned.steps.slice(0, index) };
    const landing = referee.soldier(id).at;
    // A watcher's own recoil can have thrown him into the way.
    if (occupantOf(referee.battle(), to)) {
      return {
        ...soFar,
        landing,
        end: 'blocked',
        shortBy: planned.steps.length - index + planned.shortBy,
      };
    }
    step(referee, id, to, manner);
    if (!onBoard(referee.battle().board, to)) break;
    provoke(referee, id);
    const isLast = index === planned.steps.length - 1 && planned.end !== 'blocked';
    if (!isLast && holdsOn(to)) {
      return { ...soFar, steps: [...soFar.steps, to], landing: to, end: 'footing', shortBy: 0 };
    }
  }
  if (planned.end === 'adrift' && isFighting(referee.soldier(id))) {
    takeOut(referee, id, DRIFTS_OFF);
  }
  return planned;
}

export function setVelocity(referee: Referee, id: SoldierId, velocity: Vector = STILL): void {
  if (!same(referee.soldier(id).velocity, velocity)) referee.change(id, { velocity });
}

/** A drift or a push-off, and the velocity that it leaves him with. */
export function launch(
  referee: Referee,
  id: SoldierId,
  by: Vector,
  manner: 'drift' | 'push',
): void {
  const flight = carry(referee, id, by, manner);
  setVelocity(referee, id, referee.ruleset.velocityAfter(referee.soldier(id), flight));
}
