import { isAnchored } from '../../battle/kick.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { isFighting, isVehicle, type Soldier } from '../../battle/state.ts';
import { type Label, labels } from '../../battle/summary.ts';
import { breathLeft, isChoking } from '../../battle/vacuum.ts';
import type { View } from '../../battle/view.ts';
import { hasFooting, hasGravity, isDark, onBoard } from '../../grid/board.ts';

/** How he holds on, in zero g. */
export function gripOf({ board }: View, soldier: Soldier): Omit<Label, 'tone'> | null {
  if (
    !isFighting(soldier) ||
    isVehicle(soldier) ||
    !onBoard(board, soldier.at) ||
    hasGravity(board, soldier.at)
  )
    return null;
  if (!hasFooting(board, soldier.at)) return { text: 'Floating', rule: 'B13' };
  return { text: isAnchored(board, soldier) ? 'Anchored' : 'Not anchored', rule: 'B14' };
}

/** What the square that he is on means for him. */
export function surroundings(view: View, soldier: Soldier): Label[] {
  if (!isFighting(soldier)) return [];
  const { board } = view;
  const isShown = soldier.lit || soldier.flashed;
  const air = isChoking(board, soldier) ? `: ${breathLeft(soldier)} to go` : '';
  return labels(
    (soldier.breached || air !== '') && {
      text: `${soldier.breached ? 'Breached' : 'No air'}${air}`,
      tone: 'severe',
      rule: 'B20',
    },
    isDark(board, soldier.at) && {
      text: isShown ? 'Shows in the dark' : 'In the dark',
      tone: isShown ? 'light' : 'good',
      rule: 'B10',
    },
  );
}

/** The rule that says what a turn holds, which is the one that ends it. */
export function turnRuleOf({ actions }: Ruleset): string {
  return actions.find(({ purpose }) => purpose === 'pass')?.rule ?? '';
}
