import { percent } from '../dice/percent.ts';

const BAR_WIDTH = 30;

export function bar(share: number): string {
  return '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '·');
}

export function percentage(share: number): string {
  return `${percent(share, 1)}%`;
}

/** Rows as indented lines in columns. The numbered columns are set flush right. */
export function table(
  rows: readonly (readonly string[])[],
  flushRight: readonly number[] = [],
): string {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number): string =>
    flushRight.includes(column) ? cell.padStart(widthOf(column)) : cell.padEnd(widthOf(column));
  return rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd()).join('\n');
}
