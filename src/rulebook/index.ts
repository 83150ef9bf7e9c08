import { ROLL_UNDER_PAGE } from './2d6.ts';
import { AFTERMATH_RULINGS } from './aftermath.ts';
import { BATTLEFIELD } from './battlefield.ts';
import { CAMPAIGN_RULINGS } from './campaign.ts';
import type { Citation, Tag } from './citation.ts';
import { HARD_D20 } from './d20.ts';
import { DOGFIGHTS } from './dogfights.ts';
import { FUSED } from './fused.ts';
import { HEAVY_WEAPONS } from './heavy-weapons.ts';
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

export const TAGS = Object.keys(TAG_MEANINGS) as Tag[];

/** The rules whose numbers begin with one letter. */
interface Chapter {
  readonly title: string;
  readonly citations: readonly Citation[];
}

function chapter(title: string, ...citations: readonly Citation[]): Chapter {
  const place = ({ number }: Citation): number => Number(number.slice(1));
  return { title, citations: citations.toSorted((a, b) => place(a) - place(b)) };
}

export const CHAPTERS: readonly Chapter[] = [
  chapter('The battlefield', ...BATTLEFIELD),
  chapter('Hard d20', ...HARD_D20),
  chapter('Quality Dice', ...QUALITY_DICE, ...HEAVY_WEAPONS),
  chapter('Roll-Under', ...ROLL_UNDER_PAGE, ...DOGFIGHTS),
  chapter('Third Law', ...FUSED),
  chapter('Rulings', ...RULINGS, ...AFTERMATH_RULINGS, ...CAMPAIGN_RULINGS),
];

/** Every rule, in reading order. */
export const CITATIONS: readonly Citation[] = CHAPTERS.flatMap(({ citations }) => citations);

export function citation(number: string): Citation | undefined {
  return CITATIONS.find((each) => each.number === number);
}
