import type { JSX } from 'preact';
import type { Facts } from '../../../dice/call.ts';
import { exactPercent } from '../../../dice/percent.ts';
import { chanceIn, type Distribution, outcomesAcross } from '../../../lab/distribution.ts';
import { findRule } from '../../../lab/index.ts';
import type { PublicRule } from '../../../lab/public-rule.ts';
import { turnPage } from '../../pages/open-page.ts';
import { LAB_ROUTE, placeIn } from '../../routes.ts';
import type { Bench } from '../bench.ts';
import { fullTitle } from '../catalogue.tsx';
import { DataTable } from '../data-table.tsx';
import { answered, type Form, keysOf, readForm } from '../form.ts';
import { labLink } from '../link.ts';
import { headingOf, labelOf, meanText } from '../words.ts';
import { OutcomeChart } from './outcome-chart.tsx';

interface Side {
  readonly rule: PublicRule;
  readonly form: Form;
  readonly distribution: Distribution;
}

function inputsOf({ rule, form }: Side): Facts {
  return keysOf(rule, { ...form, view: {} });
}

/** A setup as a link holds it: the end of its own link. */
function pinOf(side: Side): string {
  return labLink(side.rule.id, inputsOf(side)).slice(`${LAB_ROUTE}/`.length);
}

/** The pinned setup, or what is wrong with it. */
function readPin(pin: string, beside: PublicRule): Side | string {
  const place = placeIn(LAB_ROUTE, `${LAB_ROUTE}/${pin}`);
  const rule = place && findRule(place.id);
  if (!rule) return 'it names no rule of the lab';
  if (rule.isSpatial !== beside.isSpatial) return `${fullTitle(rule)} has outcomes of another kind`;
  const [setup, form] = answered(readForm(rule, place.query), rule.setUp);
  if (setup) return { rule, form, distribution: setup.distribution() };
  return Object.values(form.problems)[0] ?? `it has no input “${form.strays[0]?.[0].slice(0, 40)}”`;
}

function SetupCard({
  name,
  place,
  own,
  other,
}: {
  readonly name: string;
  readonly place: number;
  readonly own: Side;
  readonly other: Side;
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

function SideBySide({ pinned, live }: { readonly pinned: Side; readonly live: Side }): JSX.Element {
  const outcomes = outcomesAcross([pinned.distribution, live.distribution]);
  const chancesOf = ({ distribution }: Side): number[] =>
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
  const swap = (other: Side): void =>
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
