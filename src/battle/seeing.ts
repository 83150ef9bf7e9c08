import { type Board, isDark, onBoard } from '../grid/board.ts';
import { hasLightFor, type Looker, sightLine, surveys, vantageOn } from '../grid/sight.ts';
import type { Square } from '../grid/square.ts';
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
} from './state.ts';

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
