import { table } from '../../src/cli/layout.ts';
import { COMPARISONS } from './comparisons.ts';
import { verdict } from './spread.ts';

/** Our rate over the peer's, by comparison. */
export function measureRatios(): Record<string, number> {
  return Object.fromEntries(
    COMPARISONS.map(({ id, measure }) => {
      const { ours, peer } = measure();
      return [id, Number((ours / peer).toFixed(2))];
    }),
  );
}

export function reportRatios(): string {
  const rows = COMPARISONS.map(({ id, peer: name, target, measure }) => {
    const { ours, peer } = measure();
    const rates = [ours, peer].map((rate) => Math.round(rate).toLocaleString('en-GB'));
    const ratio = ours / peer;
    return [id, ...rates, name, ratio.toFixed(2), String(target), verdict(ratio >= target)];
  });
  const headings = ['', 'ours', 'peer', '', 'ratio', 'target'];
  return `Operations a second\n${table([headings, ...rows], [1, 2, 4, 5])}`;
}
