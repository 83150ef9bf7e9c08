const BAR_WIDTH = 30;

export function bar(share: number): string {
  return '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '·');
}

/** To one decimal place, and never 0 or 100 for what is only nearly so. */
export function percentage(share: number): string {
  const shown = (share * 100).toFixed(1);
  if (shown === '0.0' && share > 0) return '<0.1%';
  return shown === '100.0' && share < 1 - 1e-12 ? '>99.9%' : `${shown}%`;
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
