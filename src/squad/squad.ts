import { sumOf } from '../numbers/sum.ts';
import { bareCharacter } from '../roster/bare.ts';
import type { Character } from '../roster/character.ts';
import { loadOf } from '../roster/load.ts';

/** Soldiers who fight together, and the money that their gear may cost. */
export interface Squad {
  readonly name: string;
  readonly budget: number;
  readonly soldiers: readonly Character[];
}

export const DEFAULT_BUDGET = 10_000;

/** `name` is the length of any name: a squad's, a soldier's or a speciality's. */
export const SQUAD_LIMITS = { soldiers: 12, budget: 250_000, name: 40 };

/** What the squad's gear costs. Its soldiers cost points, and no money. */
export function priceOf({ soldiers }: Pick<Squad, 'soldiers'>): number {
  return sumOf(soldiers, (soldier) => loadOf(soldier).price);
}

/** An ordinary soldier, with no skills and no gear (Q2). */
export function blankSoldier(name: string): Character {
  return bareCharacter(name, { combat: 3, physique: 3 });
}
