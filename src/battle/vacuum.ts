import { type Board, hasAir } from '../grid/board.ts';
import { ARMOUR } from '../roster/armour.ts';
import { fall } from './fate.ts';
import type { Referee } from './referee.ts';
import { isFighting, isVehicle, type Soldier, type SoldierId } from './state.ts';

/** He falls as he ends this many turns in a row without air (B20). */
const TURNS_WITHOUT_AIR = 3;

/** Whether he has nothing airtight, and so does not enter vacuum (B20). */
export function needsAir(soldier: Soldier<unknown>): boolean {
  return !isVehicle(soldier) && !ARMOUR[soldier.character.armour].airtight;
}

export function isChoking(board: Board, soldier: Soldier<unknown>): boolean {
  return (soldier.breached || needsAir(soldier)) && !hasAir(board, soldier.at);
}

/** The turns that he can still take without air. */
export function breathLeft({ gasps }: Soldier<unknown>): number {
  return TURNS_WITHOUT_AIR - gasps;
}

export function woundWouldBreach(board: Board, soldier: Soldier<unknown>): boolean {
  return !hasAir(board, soldier.at) && !isVehicle(soldier) && !isChoking(board, soldier);
}

export function breachSuit(referee: Referee, id: SoldierId): void {
  const soldier = referee.soldier(id);
  if (!isFighting(soldier) || !woundWouldBreach(referee.battle().board, soldier)) return;
  referee.change(id, { breached: true });
  const text = `has a breached suit, and ${breathLeft(soldier)} turns to get it patched`;
  referee.note(id, { cue: 'breach', label: 'Suit breached', text, rule: 'B20' });
}

/** As his turn ends he breathes, or comes a turn nearer to passing out. */
export function breathe(referee: Referee, id: SoldierId): void {
  const soldier = referee.soldier(id);
  if (!isFighting(soldier)) return;
  const gasps = isChoking(referee.battle().board, soldier) ? soldier.gasps + 1 : 0;
  if (gasps !== soldier.gasps) referee.change(id, { gasps });
  if (gasps === 0) return;
  const left = breathLeft(referee.soldier(id));
  if (left === 0) {
    fall(referee, id, { status: 'down', text: 'passes out for lack of air', rule: 'B20' });
    return;
  }
  const text = `has no air, and ${left === 1 ? 'one more turn' : `${left} more turns`} before he passes out`;
  referee.note(id, { cue: 'breach', label: 'No air', text, rule: 'B20' });
}
