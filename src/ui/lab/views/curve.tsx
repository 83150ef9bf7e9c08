import type { JSX } from 'preact';
import type { Input, Value } from '../../../lab/inputs.ts';
import { measured, sweepable } from '../../../lab/sweep.ts';
import { upTo } from '../../../numbers/range.ts';
import type { Bench } from '../bench.ts';
import { LineChart } from '../charts/line-chart.tsx';
import { roundStep } from '../charts/round-step.ts';
import { MOST_SERIES } from '../charts/series.tsx';
import { DataTable } from '../data-table.tsx';
import { Typed } from '../fields.tsx';
import { plottedIn } from './plotted.tsx';
import { NOT_SWEPT, sweptIn, useSweep } from './sweeping.tsx';

const MOST_POINTS = 60;

/** The values along the bottom. A number runs on to where the link says, or to its present value. */
function pointsOf(
  input: Input,
  now: Value | undefined,
  typed: string | undefined,
): { points: readonly Value[]; problem: string | null } {
  if (input.control !== 'number') return { points: input.usual, problem: null };
  const from = Number(input.usual[0]);
  const usual = Math.max(Number(input.usual.at(-1)), Math.ceil(Number(now)));
  const asked = typed === undefined ? usual : Number(input.read(typed.trim()));
  const to = asked > from ? asked : usual;
  const step = Math.max(1, roundStep(to - from, MOST_POINTS));
  return {
    points: upTo(from, Math.floor(to)).filter((point) => point % step === 0),
    problem: asked > from ? null : `it must be ${input.takes}, and over ${from}`,
  };
}

/** One figure against one input, with a line for each value of another. */
export function CurveView({ bench }: { readonly bench: Bench }): JSX.Element {
  const { rule, form, change } = bench;
  const plotted = plottedIn(bench);
  const x = sweptIn(bench, 'x', 'Against', sweepable(rule, ['squares', 'number', 'skill']));
  const few = sweepable(rule, []).filter(
    (name) => name !== x.name && (rule.inputs[name]?.usual.length ?? 0) <= MOST_SERIES,
  );
  const favourites = ['mode', 'cover'].filter((name) => few.includes(name)).slice(0, 1);
  const y = sweptIn(bench, 'y', 'A line for each', [
    ...new Set([...favourites, NOT_SWEPT, ...few]),
  ]);
  const { points, problem } = pointsOf(x.input, form.values[x.name], form.view.to);
  const lines =
    y.name === NOT_SWEPT
      ? [{ name: plotted.name, set: {} }]
      : y.input.usual.map((value) => ({ name: y.input.nameOf(value), set: { [y.name]: value } }));
  const setups = points.flatMap((point) =>
    lines.map(({ set }) => ({ ...form.values, ...set, [x.name]: point })),
  );
  const found = useSweep(rule, setups);
  const series = lines.map(({ name }, line) => ({
    name,
    values: points.map((_, place) =>
      measured(found[place * lines.length + line] ?? null, plotted.measure),
    ),
  }));
  const labels = points.map((point) => x.input.nameOf(point));
  const table = {
    name: `${rule.id} ${plotted.name} against ${x.label}`,
    columns: [{ name: x.label }, ...series.map(({ name }) => ({ name, show: plotted.show }))],
    rows: points.map((point, place) => [
      x.input.control === 'number' ? Number(point) : x.input.nameOf(point),
      ...series.map(({ values }) => values[place] ?? null),
    ]),
  };
  return (
    <section class="panel stack tight" aria-label="Curve" aria-busy={found.length < setups.length}>
      <div class="view-controls">
        {plotted.control}
        {x.control}
        {x.input.control === 'number' && (
          <Typed
            label="Up to"
            problem={problem}
            kind="narrow"
            name="to"
            value={form.view.to ?? String(points.at(-1))}
            onInput={(to) => change({ to })}
          />
        )}
        {y.control}
      </div>
      <LineChart
        title={`${plotted.name} against ${x.label}`}
        xName={x.label}
        yName={
          plotted.measure === 'mean'
            ? `Mean ${bench.distribution.mean?.name.split(',')[0] ?? ''}`
            : plotted.name
        }
        labels={labels}
        isChance={plotted.measure !== 'mean'}
        height={350}
        series={series}
        show={plotted.show}
        now={points.indexOf(form.values[x.name] ?? '')}
      />
      <DataTable table={table} isFolded />
    </section>
  );
}
