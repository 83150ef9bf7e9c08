import { type Modifier, showSum, signed, total } from '../../../dice/modifier.ts';
import { type Dice, defineRule, type Rule } from '../../../dice/rule.ts';
import { sum } from '../../../numbers/sum.ts';

export interface Damage {
  readonly dice: number;
  readonly modifiers: readonly Modifier[];
}

/** More than this are rolled in further handfuls, so that equal sums merge. */
const HANDFUL = 3;

function rollHandfuls(dice: Dice, count: number): number {
  const own = Array.from({ length: Math.min(count, HANDFUL) }, () => dice.roll(6));
  return sum(own) + (count > HANDFUL ? dice.apply(moreDice, count - HANDFUL) : 0);
}

export const moreDice: Rule<number, number> = defineRule({
  id: '2d6.more-dice',
  number: 'U9',
  run: (count, dice) => rollHandfuls(dice, count),
  tell: (_, faces) => `And ${faces.join(' + ')}`,
});

/** The dice and their modifiers, but at least 1 for each die (U9). */
export const damageRoll = defineRule<Damage, number>({
  id: '2d6.damage',
  number: 'U9',
  run: (input, dice) =>
    Math.max(input.dice, rollHandfuls(dice, input.dice) + total(input.modifiers)),
  tell({ dice, modifiers: list }, faces, points) {
    if (dice > HANDFUL)
      return `Damage ${points} on ${damageName({ dice, modifiers: list })}, from ${faces.join(' + ')}`;
    const sum = faces.reduce((soFar, face) => soFar + face, 0);
    return `Damage ${showSum(sum, list)}${points > sum + total(list) ? `, raised to the least of ${points}` : ''}`;
  },
});

/** Such as "3d6+2". */
export function damageName({ dice, modifiers: list }: Damage): string {
  return `${dice}d6${total(list) === 0 ? '' : signed(total(list))}`;
}

/** What Strength adds to a blow, or to an arrow (U9). */
export function strengthBonus(strength: number): number {
  return strength - 6;
}
