import type { Reason } from '../../ai/explanation.ts';
import { sumOf } from '../../numbers/sum.ts';

/** What one unhurt soldier is worth on the screen. */
export const POINTS = 100;
const MOST_LINES = 6;

/** A worth in points, with its sign. Small ones keep a decimal, since they often decide. */
export function inPoints(worth: number): string {
  const size = Math.abs(worth * POINTS);
  const digits = size.toFixed(size < 9.95 ? 1 : 0);
  if (Number(digits) === 0) return '0';
  return `${worth > 0 ? '+' : '−'}${digits}`;
}

/** The reasons worth a line. The slightest share the last, so that the lines still add up. */
export function inBrief(reasons: readonly Reason[]): Reason[] {
  const telling = reasons.filter(({ worth }) => inPoints(worth) !== '0');
  if (telling.length <= MOST_LINES) return telling;
  const rest = telling.slice(MOST_LINES - 1);
  const worth = sumOf(rest, (reason) => reason.worth);
  return [...telling.slice(0, MOST_LINES - 1), { text: `${rest.length} lesser reasons`, worth }];
}
