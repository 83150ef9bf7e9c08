import { closest, distance } from 'fastest-levenshtein';
import { quoted } from './error.ts';

const LONGEST_WORD = 80;
export const MOST_LISTED = 12;

/** A word with the differences that typing makes taken out: case, spaces, hyphens and underscores. */
function folded(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]+/g, '');
}

/** The known word that a typed one spells. */
export function spelt<Word extends string>(
  typed: string,
  known: readonly Word[],
): Word | undefined {
  if (typed.length > LONGEST_WORD) return undefined;
  const exact = known.find((word) => word === typed);
  return exact ?? known.find((word) => folded(word) === folded(typed));
}

/** Such as: unknown weapon "carbin", did you mean "carbine"? */
export function unknownWord(what: string, typed: string, known: readonly string[]): string {
  const unknown = `unknown ${what} ${quoted(typed)}`;
  if (known.length === 0) return unknown;
  const sought = folded(typed.slice(0, LONGEST_WORD));
  const nearest = closest(sought, known.map(folded));
  if (distance(sought, nearest) <= Math.max(1, Math.floor(sought.length / 3)))
    return `${unknown}, did you mean "${spelt(nearest, known)}"?`;
  const more = known.length > MOST_LISTED ? `, and ${known.length - MOST_LISTED} more` : '';
  return `${unknown}: choose from ${known.slice(0, MOST_LISTED).join(', ')}${more}`;
}
