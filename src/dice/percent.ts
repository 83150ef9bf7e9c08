/** Sums of exact fractions can fall this far short of 1. */
const ROUNDING_ERROR = 1e-12;

/** A chance in whole per cent, without the sign. Never 0 or 100 unless it is certain. */
export function percent(chance: number): string {
  if (chance <= ROUNDING_ERROR) return '0';
  if (chance >= 1 - ROUNDING_ERROR) return '100';
  const rounded = Math.round(chance * 100);
  if (rounded === 0) return '<1';
  return rounded === 100 ? '>99' : String(rounded);
}
