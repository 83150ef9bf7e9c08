import type { JSX } from 'preact';
import { isRefusal } from '../../battle/command.ts';
import { exactPercent, percent } from '../../dice/percent.ts';
import { COMPARISON, type Compared, compare, UPSHOTS, upshotsOf } from '../../lab/comparison.ts';
import { inWords } from '../../words/amounts.ts';
import { KickNote } from '../hud/consequences.tsx';
import { Prospects } from '../hud/prospects.tsx';
import { RuleTag } from '../parts/rule-tag.tsx';
import { controlsOf } from './bench.ts';
import { BarChart } from './charts/bar-chart.tsx';
import { DataTable } from './data-table.tsx';
import { answered, readForm } from './form.ts';
import { Workbench } from './workbench.tsx';

function Card({
  compared: { ruleset, view, plan },
  place,
}: {
  readonly compared: Compared;
  readonly place: number;
}): JSX.Element {
  return (
    <section class="panel preview compared" data-series={place} aria-label={ruleset.name}>
      <header>
        <h2>{ruleset.name}</h2>
        {!isRefusal(plan) && <p class="eyebrow">{plan.title}</p>}
      </header>
      {isRefusal(plan) ? (
        <p class="dim">No shot. {plan.reason}</p>
      ) : (
        <>
          <Prospects view={view} prospects={plan.prospects ?? []} named={false} />
          {plan.kick && <KickNote kick={plan.kick} />}
        </>
      )}
    </section>
  );
}

function Results({ all }: { readonly all: readonly Compared[] }): JSX.Element {
  const series = all.map(({ ruleset, plan }) => ({ name: ruleset.name, values: upshotsOf(plan) }));
  const table = {
    name: COMPARISON.title,
    columns: [{ name: 'Outcome' }, ...series.map(({ name }) => ({ name, show: exactPercent }))],
    rows: UPSHOTS.map((upshot, place) => [
      upshot,
      ...series.map(({ values }) => values[place] ?? null),
    ]),
  };
  return (
    <>
      <section class="panel stack tight" aria-label={`All ${inWords(all.length)}`}>
        <BarChart
          title="Chance of each outcome, by ruleset"
          xName="Outcome"
          yName="Chance"
          labels={UPSHOTS}
          height={190}
          series={series}
        />
        <DataTable table={table} isFolded />
      </section>
      <div class="comparison">
        {all.map((compared, place) => (
          <Card key={compared.ruleset.id} compared={compared} place={place} />
        ))}
      </div>
    </>
  );
}

function Glance({ all }: { readonly all: readonly Compared[] }): JSX.Element {
  return (
    <ul class="chart-key" aria-label="Chance of harm">
      <li class="dim">Hurt or worse:</li>
      {all.map(({ ruleset, plan }) => {
        const [, , hurt, down] = upshotsOf(plan);
        return (
          <li key={ruleset.id}>
            {ruleset.name}{' '}
            <b>{isRefusal(plan) ? 'no shot' : `${percent((hurt ?? 0) + (down ?? 0))}%`}</b>
          </li>
        );
      })}
    </ul>
  );
}

export function ComparePage({ query }: { readonly query: URLSearchParams }): JSX.Element {
  const [all, form] = answered(readForm(COMPARISON, query), compare);
  return (
    <Workbench
      subject={COMPARISON}
      controls={controlsOf(COMPARISON, form)}
      about={<RuleTag number="B21" />}
      glance={all && <Glance all={all} />}
    >
      {all && <Results all={all} />}
    </Workbench>
  );
}
