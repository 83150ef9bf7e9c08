import type { JSX } from 'preact';
import { exactPercent } from '../../../dice/percent.ts';
import { BATCHES, TRIALS, tallying } from '../../../lab/trials.ts';
import { inThousands } from '../../../words/amounts.ts';
import { reducedMotion } from '../../access/motion.ts';
import { settings } from '../../preferences.ts';
import { freshSeed } from '../../skirmish.ts';
import { cue } from '../../sound/output.ts';
import type { Bench } from '../bench.ts';
import { DataTable } from '../data-table.tsx';
import { Typed } from '../fields.tsx';
import { useGradually } from '../gradually.ts';
import { headingOf } from '../words.ts';
import { OutcomeChart } from './outcome-chart.tsx';
import { seedIn } from './seed.ts';

export const TRIALS_NAME = `${inThousands(TRIALS)} rolls`;

/** Real rolls, piling up against the exact odds. */
export function TrialsView({ bench }: { readonly bench: Bench }): JSX.Element {
  const { rule, form, setup, distribution, change } = bench;
  const { rows } = distribution;
  const { value: seed, problem } = seedIn(form);
  const isWatched = settings.value.speed !== 'instant' && !reducedMotion.value;
  const batches = seed === null ? [] : BATCHES;
  const key = JSON.stringify([rule.id, form.values, seed]);
  const tallies = useGradually(key, batches, () => tallying(setup, seed ?? 0), isWatched);
  const { rolls = 0, counts } = tallies.at(-1) ?? {};
  const tally = rows.map((row) => {
    const count = counts?.get(row.answer) ?? 0;
    return { ...row, count, share: rolls && count / rolls };
  });
  const gap = Math.max(...tally.map(({ share, exactly }) => Math.abs(share - exactly)));
  const table = {
    name: `${rule.id} ${TRIALS} rolls`,
    columns: [
      { name: rule.axis },
      { name: 'Rolled', show: inThousands },
      { name: 'Share', show: exactPercent },
      { name: 'Exact', show: exactPercent },
    ],
    rows: tally
      .filter(({ exactly }) => exactly > 0)
      .map((row) => [headingOf(row), row.count, row.share, row.exactly]),
  };
  const isBusy = tallies.length < batches.length;
  return (
    <section class="panel stack tight" aria-label={TRIALS_NAME} aria-busy={isBusy}>
      <div class="view-controls">
        <button
          type="button"
          class="button primary"
          onClick={() => {
            cue('dice');
            change({ seed: freshSeed(), faces: null, step: null });
          }}
        >
          Roll {inThousands(TRIALS)} times
        </button>
        <Typed
          label="Seed"
          problem={problem}
          kind="narrow"
          name="seed"
          value={form.view.seed ?? ''}
          onInput={(typed) => change({ seed: typed || null })}
        />
        <p class="small" role="status">
          {rolls > 0 ? (
            <>
              After <b>{inThousands(rolls)}</b> rolls, no share is further than{' '}
              <b>{(gap * 100).toFixed(2)}</b> points from its exact chance.
            </>
          ) : (
            'Nothing has been rolled yet.'
          )}{' '}
          {!rule.isSpatial && <span class="dim">The white lines are the exact odds.</span>}
        </p>
      </div>
      <OutcomeChart
        rule={rule}
        outcomes={rows}
        series={[{ name: 'Rolled', values: tally.map(({ share }) => share) }]}
        exact={rows.map(({ exactly }) => exactly)}
        yName="Share of rolls"
        height={360}
      />
      <DataTable table={table} isFolded />
    </section>
  );
}
