import type { JSX } from 'preact';
import { exactPercent } from '../../../dice/percent.ts';
import { Choice } from '../../parts/choice.tsx';
import type { Bench } from '../bench.ts';
import { DataTable } from '../data-table.tsx';
import { Problem } from '../fields.tsx';
import { picked } from '../form.ts';
import { headingOf, meanText, READING_NAMES, readingsOf } from '../words.ts';
import { OutcomeChart } from './outcome-chart.tsx';
import { RollPanel } from './roll-panel.tsx';

/** Where the mean lies among the outcomes, if it is a mean of them. */
function meanAt({ distribution: { rows, mean } }: Bench): number | null {
  if (!mean?.isOfOutcomes) return null;
  const [first] = rows;
  return mean.value - (typeof first?.answer === 'number' ? first.answer : 0);
}

/** The exact distribution, beside one roll of the dice. */
export function OddsView({ bench }: { readonly bench: Bench }): JSX.Element {
  const { rule, form, distribution } = bench;
  const { rows, mean } = distribution;
  const readings = readingsOf(rule);
  const { value: reading, problem } = picked(form, 'reading', readings, 'exactly');
  const table = {
    name: `${rule.id} odds`,
    columns: [
      { name: rule.axis },
      ...readings.map((each) => ({ name: READING_NAMES[each], show: exactPercent })),
    ],
    rows: rows
      .filter(({ exactly }) => exactly > 0)
      .map((row) => [headingOf(row), ...readings.map((each) => row[each])]),
  };
  return (
    <div class="lab-pair">
      <section class="panel stack tight" aria-label="Exact odds">
        {readings.length > 1 && (
          <Choice
            legend="Exact chance of each outcome"
            value={problem ? null : reading}
            names={READING_NAMES}
            onChange={(next) => bench.change({ reading: next === 'exactly' ? null : next })}
          />
        )}
        <Problem text={problem} />
        <OutcomeChart
          rule={rule}
          outcomes={rows}
          series={[{ name: READING_NAMES[reading], values: rows.map((row) => row[reading]) }]}
          yName={`Chance, ${READING_NAMES[reading].toLowerCase()}`}
          height={220}
          meanAt={meanAt(bench)}
        />
        <p class="small">{meanText(mean)}</p>
        <DataTable table={table} />
      </section>
      <RollPanel bench={bench} />
    </div>
  );
}
