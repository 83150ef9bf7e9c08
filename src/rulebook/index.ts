import { ROLL_UNDER_PAGE } from './2d6.ts';
import { BATTLEFIELD } from './battlefield.ts';
import type { Citation, Tag } from './citation.ts';
import { HARD_D20 } from './d20.ts';
import { FUSED } from './fused.ts';
import { QUALITY_DICE } from './quality.ts';
import { RULINGS } from './rulings.ts';

export type { Citation, Tag };

export const TAG_MEANINGS: Readonly<
  Record<Tag, { readonly name: string; readonly meaning: string }>
> = {
  P: { name: 'Printed', meaning: 'The tabletop game says so.' },
  R: { name: 'Reading', meaning: 'The tabletop game is unclear here, and this is how we read it.' },
  A: { name: 'Added', meaning: 'Our own rule, where the tabletop games have none.' },
};

/** Every rule in play, in reading order. */
export const CITATIONS: readonly Citation[] = [
  ...BATTLEFIELD,
  ...HARD_D20,
  ...QUALITY_DICE,
  ...ROLL_UNDER_PAGE,
  ...FUSED,
  ...RULINGS,
];

export function citation(number: string): Citation | undefined {
  return CITATIONS.find((each) => each.number === number);
}
