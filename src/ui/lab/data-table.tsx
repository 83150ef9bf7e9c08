import type { JSX } from 'preact';
import { download } from '../files/download.ts';
import { type Cell, csvOf } from './csv.ts';

interface Column {
  readonly name: string;
  /** Words a number for the screen. The CSV keeps it whole. */
  show?(value: number): string;
}

/** The first cell of each row is its heading. */
interface Table {
  readonly name: string;
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly Cell[])[];
}

export function CsvButton({ table }: { readonly table: Table }): JSX.Element {
  const file = `${table.name.toLowerCase().replace(/[^a-z0-9]+/g, '-')}.csv`;
  const save = (): void =>
    download(file, csvOf([table.columns.map(({ name }) => name), ...table.rows]));
  return (
    <button type="button" class="button small" onClick={save}>
      Export CSV
    </button>
  );
}

function shown(cell: Cell, column: Column | undefined): string {
  if (cell === null) return '–';
  return typeof cell === 'number' ? (column?.show ?? String)(cell) : cell;
}

/** A chart's figures. `isFolded` keeps them out of the way until they are asked for. */
export function DataTable({
  table,
  isFolded,
}: {
  readonly table: Table;
  readonly isFolded?: boolean;
}): JSX.Element {
  const { name, columns, rows } = table;
  return (
    <div class="data-table">
      <details open={!isFolded}>
        <summary class="eyebrow">Table</summary>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <section class="scroller" aria-label={name} tabIndex={0}>
          <table aria-label={name}>
            <thead>
              <tr>
                {columns.map((column) => (
                  <th key={column.name} scope="col">
                    {column.name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(([heading = null, ...cells]) => (
                <tr key={heading}>
                  <th scope="row">{shown(heading, columns[0])}</th>
                  {cells.map((cell, place) => (
                    <td key={place}>{shown(cell, columns[place + 1])}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      </details>
      <CsvButton table={table} />
    </div>
  );
}
