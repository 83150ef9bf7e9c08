import type { JSX } from 'preact';
import { percent } from '../../../dice/percent.ts';
import type { Input, Value } from '../../../lab/inputs.ts';
import { measured, sweepable } from '../../../lab/sweep.ts';
import type { Bench } from '../bench.ts';
import { heatOf } from '../charts/heat.ts';
import { CsvButton } from '../data-table.tsx';
import { plottedIn } from './plotted.tsx';
import { sweptIn, useSweep } from './sweeping.tsx';

const MOST_CELLS_A_SIDE = 25;

/** An input's usual values, thinned out if there are too many. */
function valuesOf({ usual }: Input): Value[] {
  const every = Math.ceil(usual.length / MOST_CELLS_A_SIDE);
  return usual.filter((_, place) => (place + 1) % every === 0);
}

/** One figure for every pairing of two inputs. The map is itself a table. */
export function HeatView({ bench }: { readonly bench: Bench }): JSX.Element {
  const { rule, form, change } = bench;
  const plotted = plottedIn(bench);
  const x = sweptIn(bench, 'x', 'Across', sweepable(rule, ['armour', 'armourClass', 'difficulty']));
  const others = sweepable(rule, ['weapon', 'blade', 'impact']).filter((name) => name !== x.name);
  const y = sweptIn(bench, 'y', 'Down', others);
  const [across, down] = [valuesOf(x.input), valuesOf(y.input)];
  const setups = down.flatMap((row) =>
    across.map((column) => ({ ...form.values, [x.name]: column, [y.name]: row })),
  );
  const found = useSweep(rule, setups);
  const figures = setups.map((_, place) => measured(found[place] ?? null, plotted.measure));
  const highest = Math.max(...figures.map((figure) => figure ?? 0)) || 1;
  const rowOf = (place: number): (number | null)[] =>
    figures.slice(place * across.length, (place + 1) * across.length);
  const isMean = plotted.measure === 'mean';
  const title = `${plotted.name}${isMean ? '' : ', in per cent'}`;
  const table = {
    name: `${rule.id} ${y.label} against ${x.label}`,
    columns: [
      { name: `${y.label} \\ ${x.label}` },
      ...across.map((value) => ({ name: x.input.nameOf(value) })),
    ],
    rows: down.map((value, place) => [
      typeof value === 'number' && y.input.control === 'number' ? value : y.input.nameOf(value),
      ...rowOf(place),
    ]),
  };
  const isBusy = found.length < setups.length;
  const blank = isBusy ? '…' : '–';
  const cell = (figure: number | null, row: Value, column: Value): JSX.Element => (
    <td key={String(column)} style={figure === null ? undefined : heatOf(figure / highest)}>
      <button
        type="button"
        tabIndex={-1}
        title={`${y.input.nameOf(row)}, ${x.input.nameOf(column)}${figure === null ? '' : `: ${plotted.show(figure)}`}`}
        aria-pressed={form.values[y.name] === row && form.values[x.name] === column}
        onClick={() => change({ [x.name]: column, [y.name]: row })}
      >
        {figure === null ? blank : isMean ? figure.toFixed(1) : percent(figure)}
      </button>
    </td>
  );
  return (
    <section class="panel stack tight" aria-label="Heat map" aria-busy={isBusy}>
      <div class="view-controls">
        {plotted.control}
        {y.control}
        {x.control}
        <CsvButton table={table} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="scroller" aria-label={title} tabIndex={0}>
        <table class="heat-map" data-across={x.input.control}>
          <caption class="dim small">
            {title}. Brighter is more. Pick a cell to set its inputs.
            {!isBusy &&
              figures.includes(null) &&
              ' The rule gives no such figure where there is a dash.'}
          </caption>
          <thead>
            <tr>
              <th class="axis-name" scope="col" rowSpan={2}>
                {y.label}
              </th>
              <th class="axis-name" scope="colgroup" colSpan={across.length}>
                {x.label}
              </th>
            </tr>
            <tr>
              {across.map((value) => (
                <th key={String(value)} scope="col">
                  <span>{x.input.nameOf(value)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {down.map((row, place) => (
              <tr key={String(row)}>
                <th scope="row">{y.input.nameOf(row)}</th>
                {across.map((column, along) => cell(rowOf(place)[along] ?? null, row, column))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </section>
  );
}
