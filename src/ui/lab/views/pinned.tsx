import type { JSX } from 'preact';
import { exactPercent } from '../../../dice/percent.ts';
import { chanceIn, outcomesAcross } from '../../../lab/distribution.ts';
import { turnPage } from '../../pages/open-page.ts';
import type { Bench } from '../bench.ts';
import { DataTable } from '../data-table.tsx';
import { labLink } from '../link.ts';
import { fullTitle } from '../shelves.ts';
import { headingOf, labelOf, meanText } from '../words.ts';
import { OutcomeChart } from './outcome-chart.tsx';
import { inputsOf, type Pinnable, pinOf, readPin } from './pin.ts';

function SetupCard({
  name,
  place,
  own,
  other,
}: {
  readonly name: string;
  readonly place: number;
  readonly own: Pinnable;
  readonly other: Pinnable;
}): JSX.Element {
  const { rule, form, distribution } = own;
  const differs = (input: string): boolean =>
    rule === other.rule && form.values[input] !== other.form.values[input];
  const listed = Object.entries(rule.inputs).filter(
    ([input, { fallback }]) => differs(input) || form.values[input] !== fallback,
  );
  return (
    <section class="setup-card" data-series={place} aria-label={name}>
      <h3>
        {name} · {fullTitle(rule)}
      </h3>
      <ul class="small">
        {listed.map(([input, { nameOf }]) => (
          <li key={input} class={differs(input) ? 'differs' : undefined}>
            {labelOf(rule, input)}: <b>{nameOf(form.values[input] ?? '')}</b>
          </li>
        ))}
      </ul>
      <p class="small">{meanText(distribution.mean)}</p>
    </section>
  );
}

function pointsText(difference: number): string {
  const size = Math.abs(difference * 100).toFixed(2);
  return Number(size) === 0 ? size : `${difference < 0 ? '−' : '+'}${size}`;
}

function SideBySide({
  pinned,
  live,
}: {
  readonly pinned: Pinnable;
  readonly live: Pinnable;
}): JSX.Element {
  const outcomes = outcomesAcross([pinned.distribution, live.distribution]);
  const chancesOf = ({ distribution }: Pinnable): number[] =>
    outcomes.map(({ answer }) => chanceIn(distribution, answer, 'exactly') ?? 0);
  const [before, now] = [chancesOf(pinned), chancesOf(live)];
  const table = {
    name: `${live.rule.id} side by side`,
    columns: [
      { name: live.rule.axis },
      { name: 'Pinned', show: exactPercent },
      { name: 'Now', show: exactPercent },
      { name: 'Difference', show: pointsText },
    ],
    rows: outcomes.flatMap((outcome, place) => {
      const [one = 0, other = 0] = [before[place], now[place]];
      return one + other > 0
        ? [[headingOf(outcome), one, other, Number((other - one).toFixed(12))]]
        : [];
    }),
  };
  return (
    <>
      <div class="lab-pair">
        <SetupCard name="Pinned" place={0} own={pinned} other={live} />
        <SetupCard name="Now" place={1} own={live} other={pinned} />
      </div>
      <OutcomeChart
        rule={live.rule}
        outcomes={outcomes}
        series={[
          { name: 'Pinned', values: before },
          { name: 'Now', values: now },
        ]}
        yName="Chance"
        height={230}
      />
      <DataTable table={table} isFolded />
    </>
  );
}

/** One setup held still, beside the one that the inputs give now. */
export function PinnedView({ bench }: { readonly bench: Bench }): JSX.Element {
  const { pin } = bench.form.view;
  const pinned = pin === undefined ? null : readPin(pin, bench.rule);
  const side = typeof pinned === 'string' ? null : pinned;
  const swap = (other: Pinnable): void =>
    turnPage(labLink(other.rule.id, { ...inputsOf(other), view: 'pinned', pin: pinOf(bench) }));
  return (
    <section class="panel stack tight" aria-label="Side by side">
      <div class="row">
        <button
          type="button"
          class="button small primary"
          onClick={() => bench.change({ pin: pinOf(bench) })}
        >
          Pin this setup
        </button>
        {side && (
          <button type="button" class="button small" onClick={() => swap(side)}>
            Swap
          </button>
        )}
        {pinned && (
          <button type="button" class="button small" onClick={() => bench.change({ pin: null })}>
            Unpin
          </button>
        )}
        {typeof pinned === 'string' ? (
          <span class="problem small" role="alert">
            The pinned setup cannot be shown: {pinned}
          </span>
        ) : (
          <span class="dim small">
            {side ? 'Change' : 'Pin a setup, then change'} the inputs, or the rule, to compare.
          </span>
        )}
      </div>
      {side && <SideBySide pinned={side} live={bench} />}
    </section>
  );
}
