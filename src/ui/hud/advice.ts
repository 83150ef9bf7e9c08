import type { Action, Situation } from '../../battle/action.ts';
import { isPowered, strandedReason } from '../../battle/mobility.ts';
import { hasGravity } from '../../grid/board.ts';

export const PROMPTS: Readonly<Record<Action['aimedAt'], string>> = {
  self: 'Confirm it, or cancel.',
  enemy: 'Point at an enemy.',
  friend: 'Point at a comrade.',
  square: 'Point at a square.',
};

export function advice(
  { view: { board }, soldier, turn }: Situation,
  actionsInTurn: number,
): string {
  if (soldier.pinned)
    return 'He is suppressed. Rally to get him back into the fight, or move him to cover.';
  if (turn.actions === 0) return 'His move was halted. Finish it, or end the turn.';
  if (turn.movePoints === 0) return 'Point at an enemy to see the odds, or choose an action below.';
  const stranded = strandedReason(board, soldier);
  if (stranded) return `${stranded.reason} Point at an enemy to see the odds, or choose an action.`;
  const reach =
    hasGravity(board, soldier.at) || isPowered(soldier)
      ? ''
      : ' He can crawl to the plain squares, or push off to the violet, dotted ones.';
  const order =
    actionsInTurn > 1
      ? `A move is an action, and he has ${turn.actions} left.`
      : 'His action ends the turn, so move first.';
  return `Point at a square to plan a move, or an enemy to see the odds.${reach} ${order}`;
}
