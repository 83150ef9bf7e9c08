import { sum } from '../numbers/sum.ts';
import type { Tag } from '../rulebook/index.ts';
import { shareOf } from '../rulebook/scope.ts';
import { ALIASES } from './aliases.ts';
import { ENTRIES, type Entry } from './index.ts';
import type { Table } from './table.ts';

interface Search {
  readonly words: readonly RegExp[];
  readonly ruleset: string | null;
  readonly tag: Tag | null;
}

function headingsOf({ title, columns }: Table): string {
  return [title, ...columns].join('\n');
}

/** Where a word may be found, from the most telling place to the least. */
function fieldsOf({ number, title, text, tables }: Entry): string[] {
  const cells = tables.flatMap(({ rows }) => rows.flat());
  const names = `${title}\n${ALIASES[number] ?? ''}`;
  return [number, names, tables.map(headingsOf).join('\n'), text, cells.join('\n')];
}

function isInScope({ number }: Entry, ruleset: string | null): boolean {
  return ruleset === null || shareOf(number, ruleset) !== null;
}

/** The rules that hold every word and pass the filters, the best match first. */
export function search({ words, ruleset, tag }: Search): Entry[] {
  return ENTRIES.filter((entry) => isInScope(entry, ruleset) && (!tag || entry.tags.includes(tag)))
    .map((entry) => {
      const fields = fieldsOf(entry);
      const places = words.map((word) => fields.findIndex((field) => word.test(field)));
      return { entry, places, rank: sum(places) };
    })
    .filter(({ places }) => !places.includes(-1))
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}

/** The rows that a search picks out of a table, or all of them if it picks none. */
export function rowsFound(table: Table, words: readonly RegExp[]): Table['rows'] {
  const picking = words.filter((word) => !word.test(headingsOf(table)));
  const scores = table.rows.map(
    (row) => picking.filter((word) => word.test(row.join('\n'))).length,
  );
  const best = Math.max(...scores);
  return table.rows.filter((_, place) => scores[place] === best);
}
