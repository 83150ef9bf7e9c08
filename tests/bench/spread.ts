/** The median, the 95th percentile and the greatest of some values, by nearest rank. */
export function spreadOf(values: readonly number[]): [p50: number, p95: number, max: number] {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.ceil(sorted.length * share) - 1] ?? 0;
  return [at(0.5), at(0.95), at(1)];
}

export function inMs(ms: number): string {
  return ms.toFixed(ms < 10 ? 2 : 1);
}

export function verdict(isMet: boolean): string {
  return isMet ? 'met' : 'MISSED';
}
