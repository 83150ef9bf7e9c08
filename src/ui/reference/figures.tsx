import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { rowsFound } from '../../reference/search.ts';
import type { Table } from '../../reference/table.ts';
import { Linked, Marked, Sought, TagBadge } from './rule-text.tsx';

/** A cell longer than this is words, and may wrap. */
const LONGEST_FIGURE = 26;

function classOf(cell: string): string | undefined {
  return cell.length > LONGEST_FIGURE ? 'wordy' : undefined;
}

/** One table, cut down to the rows that the search picks out. */
export function Figures({ table }: { readonly table: Table }): JSX.Element {
  const { words } = useContext(Sought);
  const unfoldedFor = useSignal<typeof words | null>(null);
  const rows = unfoldedFor.value === words ? table.rows : rowsFound(table, words);
  const unfold = (): void => {
    unfoldedFor.value = words;
  };
  return (
    <figure class="figures">
      <figcaption>
        <TagBadge tag={table.tag} />{' '}
        <b>
          <Marked text={table.title} />
        </b>
      </figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="figures-scroller" tabIndex={0}>
        <table aria-label={table.title}>
          <thead>
            <tr>
              {table.columns.map((heading) => (
                <th key={heading} scope="col">
                  <Linked text={heading} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([heading = '', ...cells]) => (
              <tr key={heading}>
                <th scope="row" class={classOf(heading)}>
                  <Linked text={heading} />
                </th>
                {cells.map((cell, place) => (
                  <td key={place} class={classOf(cell)}>
                    <Marked text={cell} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length < table.rows.length && (
        <button type="button" class="link" onClick={unfold}>
          Show all {table.rows.length} rows
        </button>
      )}
    </figure>
  );
}
