import { sum } from '../../numbers/sum.ts';

/** How often each value came up. A long run keeps these, and not its millions of values. */
export type Counts<Value> = Map<Value, number>;

export function count<Value>(counts: Counts<Value>, value: Value): void {
  counts.set(value, (counts.get(value) ?? 0) + 1);
}

export function sizeOf(counts: Counts<unknown>): number {
  return sum([...counts.values()]);
}

/** The value at a rank, counted from 1 at the smallest. Zero when there are none. */
function ranked(counts: Counts<number>, rank: number): number {
  let reached = 0;
  for (const [value, times] of [...counts].sort(([a], [b]) => a - b)) {
    reached += times;
    if (reached >= rank) return value;
  }
  return 0;
}

export function percentile(counts: Counts<number>, percent: number): number {
  return ranked(counts, Math.ceil((sizeOf(counts) * percent) / 100));
}

export function median(counts: Counts<number>): number {
  const middle = (sizeOf(counts) + 1) / 2;
  return (ranked(counts, Math.floor(middle)) + ranked(counts, Math.ceil(middle))) / 2;
}

export function medianOf(values: readonly number[]): number {
  const counts: Counts<number> = new Map();
  for (const value of values) count(counts, value);
  return median(counts);
}

export function commonestFirst(counts: Counts<string>): Record<string, number> {
  return Object.fromEntries([...counts].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1)));
}
