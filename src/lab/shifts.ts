/** A die that changes size before it is rolled (Q7). Zero is no die. */
export interface Shift {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly why: string;
  readonly rule: string;
}

/** Null when the die stays as it is. */
export function shift(
  name: string,
  [from, to]: readonly [number, number],
  why: string,
  rule: string,
): Shift | null {
  return from === to ? null : { name, from, to, why, rule };
}

type Pair = { readonly armour: number; readonly impact: number };

/** What cover did to the armour die and, past a d12, to the impact die (Q15). */
export function coverShifts(bare: Pair, covered: Pair, cover: string): (Shift | null)[] {
  return [
    shift('Armour', [bare.armour, covered.armour], `${cover} cover`, 'Q15'),
    shift('Impact', [bare.impact, covered.impact], 'the armour die can go no higher', 'Q7'),
  ];
}
