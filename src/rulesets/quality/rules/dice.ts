import type { Dice } from '../../../dice/rule.ts';
import { type Character, levelOf, type Quality, type Skill } from '../../../roster/character.ts';

/** The die of each level, from untrained to Phenomenal (Q1). */
export const DIE_BY_LEVEL: readonly number[] = [0, 4, 6, 8, 10, 12, 20];

const SMALLEST = 4;
const LARGEST_SHIFTED = 12;

export function dieOf(character: Character, ability: Quality | Skill): number {
  return DIE_BY_LEVEL[levelOf(character, ability)] ?? 0;
}

/** Rolls a level's die. Level 0 has none, and always rolls 1 (Q1). */
export function rollLevel(dice: Dice, size: number): number {
  return size === 0 ? 1 : dice.roll(size);
}

/** What each of some level dice showed, given the faces of those that were really rolled. */
export function shownBy(sizes: readonly number[], faces: readonly number[]): number[] {
  const left = [...faces];
  return sizes.map((size) => (size === 0 ? 1 : (left.shift() ?? 1)));
}

/** A d4 moved up so many sizes (Q7), or null once it would pass d12. */
export function d4ShiftedUp(steps: number): number | null {
  const size = SMALLEST + 2 * steps;
  return size <= LARGEST_SHIFTED ? size : null;
}

/** An open shift: what would pass d12 moves the opposing die down instead, as far as d4 (Q7). */
export function openShift(
  own: number,
  opposing: number,
  steps: number,
): { readonly own: number; readonly opposing: number } {
  // Untrained has no die, so its first step is onto the d4.
  const raised = own === 0 && steps > 0 ? SMALLEST + 2 * (steps - 1) : own + 2 * steps;
  const shifted = Math.min(raised, Math.max(own, LARGEST_SHIFTED));
  return { own: shifted, opposing: shiftedDown(opposing, (raised - shifted) / 2) };
}

function shiftedDown(size: number, steps: number): number {
  if (steps === 0 || size === 0) return size;
  return DIE_BY_LEVEL[Math.max(1, DIE_BY_LEVEL.indexOf(size) - steps)] ?? SMALLEST;
}

/** Physique for physical activity: one die lower for every two wounds (Q17). */
export function physiqueDie(character: Character, wounds: number): number {
  return shiftedDown(dieOf(character, 'physique'), Math.floor(wounds / 2));
}

/** The cover die of a soldier In Position: one size up, and a d4 in the open (Q11). */
export function inPositionDie(coverDie: number): number {
  return coverDie === 0 ? SMALLEST : Math.min(LARGEST_SHIFTED, coverDie + 2);
}

export function dieName(size: number): string {
  return size === 0 ? 'untrained' : `d${size}`;
}
