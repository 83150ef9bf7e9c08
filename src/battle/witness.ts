import { type Board, isDark, onBoard } from '../grid/board.ts';
import { hasLightFor, type Looker, sightLine, surveys, vantageOn } from '../grid/sight.ts';
import type { Square } from '../grid/square.ts';
import type { BattleEvent } from './events.ts';
import {
  type Battle,
  type Field,
  isActive,
  isFighting,
  isLost,
  otherSide,
  type Side,
  type Soldier,
  type SoldierId,
  soldierOf,
} from './state.ts';
import { knownWatch, knows, type Viewer } from './view.ts';

export function looksOut(board: Board, soldier: Soldier<unknown>): boolean {
  return isActive(soldier) && onBoard(board, soldier.at);
}

export function lookouts<Sheet>(field: Field<Sheet>, side: Side): Soldier<Sheet>[] {
  return field.soldiers.filter((each) => each.side === side && looksOut(field.board, each));
}

export function seesSquare(battle: Battle<unknown>, side: Side, square: Square): boolean {
  if (!battle.fog) return true;
  return lookouts(battle, side).some((lookout) => vantageOn(battle.board, lookout, square));
}

/** Whether a side would see anyone who stood on a square. */
export function isSurveyed(field: Field<unknown>, side: Side, square: Square): boolean {
  return lookouts(field, side).some((lookout) => surveys(field.board, lookout, square));
}

/** Whether there is light enough for one soldier to make out another, walls aside (B10). */
export function makesOut(board: Board, looker: Looker, target: Soldier<unknown>): boolean {
  return target.lit || target.flashed || hasLightFor(board, looker, target.at);
}

/** Whether one soldier has both the light and the line to see another. */
export function sees(board: Board, looker: Looker, enemy: Soldier<unknown>): boolean {
  if (!makesOut(board, looker, enemy)) return false;
  return (
    (isFighting(enemy) ? sightLine(board, looker, enemy) : vantageOn(board, looker, enemy.at)) !==
    null
  );
}

export function isSeenBy(board: Board, squad: readonly Looker[], enemy: Soldier<unknown>): boolean {
  return squad.some((lookout) => sees(board, lookout, enemy));
}

/** Whether darkness hides a soldier from his enemies. It does so with fog off too (A7). */
export function isHiddenByDark(field: Field<unknown>, soldier: Soldier<unknown>): boolean {
  const { board } = field;
  return (
    isDark(board, soldier.at) && !isSeenBy(board, lookouts(field, otherSide(soldier.side)), soldier)
  );
}

/** Whether a side sees an enemy (B9, B10). Once seen, the fallen are not lost again. */
export function isSighted(
  battle: Battle<unknown>,
  side: Side,
  enemy: Soldier<unknown>,
  inSight: (enemy: Soldier<unknown>) => boolean,
): boolean {
  const wasSeen = battle.intel[side].seen.includes(enemy.id);
  if (!battle.fog || (wasSeen && (isLost(enemy) || enemy.status === 'escaped'))) return true;
  if (enemy.status === 'aboard') {
    const carries = ({ crew }: Soldier<unknown>): boolean => crew.some(({ id }) => id === enemy.id);
    return (
      wasSeen &&
      battle.soldiers.some((each) => carries(each) && isSighted(battle, side, each, inSight))
    );
  }
  return onBoard(battle.board, enemy.at) ? inSight(enemy) : wasSeen;
}

/** The enemies that a side sees. */
export function sightings(battle: Battle<unknown>, side: Side): SoldierId[] {
  const squad = lookouts(battle, side);
  const inSight = (enemy: Soldier<unknown>): boolean => isSeenBy(battle.board, squad, enemy);
  return battle.soldiers
    .filter((each) => each.side !== side && isSighted(battle, side, each, inSight))
    .map(({ id }) => id);
}

/** The one table of who sees what: an event as a viewer gets it, or null. */
export function witnessed(
  before: Battle<unknown>,
  event: BattleEvent,
  viewer: Viewer,
): BattleEvent | null {
  if (viewer === null) return 'side' in event && 'soldier' in event ? null : event;
  const known = (id: SoldierId | null): boolean => id === null || knows(before, viewer, id);
  const only = (seen: boolean): BattleEvent | null => (seen ? event : null);
  switch (event.type) {
    case 'roundBegan':
    case 'turnBegan':
    case 'turnHeld':
    case 'switched':
    case 'statusChanged':
    case 'progressed':
    case 'ended':
      return event;
    case 'turnSpent':
      return only(known(event.turn.soldier));
    case 'disembarked':
      return only(
        known(event.vehicle) && (known(event.soldier) || isSurveyed(before, viewer, event.to)),
      );
    case 'boarded':
    case 'moved':
    case 'fired':
    case 'thrown':
    case 'swung':
    case 'changed':
      return only(known(event.soldier));
    case 'noted':
      return only(
        event.note.secret ? soldierOf(before, event.soldier).side === viewer : known(event.soldier),
      );
    case 'rolled':
      return only(known(event.soldier) && known(event.against));
    case 'struck':
      if (!known(event.soldier)) return null;
      return known(event.attacker) ? event : { ...event, attacker: null, hitChance: 0 };
    case 'terrainChanged':
      return only(seesSquare(before, viewer, event.at));
    case 'exploded':
      return only(event.squares.some((square) => seesSquare(before, viewer, square)));
    case 'watchSet': {
      const watch = knownWatch(before, viewer, event.watch);
      return watch && { ...event, watch };
    }
    case 'watchEnded':
      return only(
        before.watches.some(
          ({ owner, knownTo }) => owner === event.owner && knownTo.includes(viewer),
        ),
      );
    case 'spotted':
    case 'heard':
    case 'lost':
      return only(event.side === viewer);
  }
}
