import { type Modifier, modifiers, showSum, total } from '../../../dice/modifier.ts';
import { defineRule } from '../../../dice/rule.ts';

export const HIT_DC = 10;

/** The face that reaches a DC, which may be beyond either end of the die. */
export function faceNeeded(dc: number, modifiers: readonly Modifier[]): number {
  return dc - total(modifiers);
}

/** Such as "7+", for a preview. */
export function showNeeded(dc: number, modifiers: readonly Modifier[]): string {
  const needed = faceNeeded(dc, modifiers);
  if (needed > 20) return `${needed}, beyond a d20`;
  return needed <= 1 ? 'any roll' : `${needed}+`;
}

/** An attack roll (H7). No face is automatic. */
export const toHit = defineRule<readonly Modifier[], boolean>({
  id: 'd20.to-hit',
  number: 'H7',
  run: (modifiers, dice) => dice.roll(20) >= faceNeeded(HIT_DC, modifiers),
  tell: (modifiers, [face = 0], hit) =>
    `${showSum(face, modifiers)}, needs ${HIT_DC}: ${hit ? 'hit' : 'miss'}`,
});

export interface Save {
  readonly dc: number;
  readonly modifiers: readonly Modifier[];
}

/** A Con or Reflex save, less his wounds (H5, H21). */
export function prepareSave(
  kind: 'Con' | 'Reflex',
  dc: number,
  bonus: number,
  penalty: number,
): Save {
  return { dc, modifiers: modifiers({ [kind]: bonus, wounds: -penalty }) };
}

/** A check or a save (H5). */
export const save = defineRule<Save, 'pass' | 'fail'>({
  id: 'd20.save',
  number: 'H5',
  run: ({ dc, modifiers }, dice) => (dice.roll(20) >= faceNeeded(dc, modifiers) ? 'pass' : 'fail'),
  tell: ({ dc, modifiers }, [face = 0], outcome) =>
    `${showSum(face, modifiers)}, needs ${dc}: ${outcome}`,
});
