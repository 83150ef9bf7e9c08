import Papa from 'papaparse';

export type Cell = string | number | null;

/** What a spreadsheet takes for the start of a formula, even after spaces. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;

/** Without it Excel reads UTF-8 as a local code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** A table as CSV. Text that could act as a formula is marked as text with an apostrophe. */
export function csvOf(rows: readonly (readonly Cell[])[]): string {
  return `${BYTE_ORDER_MARK}${Papa.unparse([...rows], { escapeFormulae: FORMULA })}\r\n`;
}
