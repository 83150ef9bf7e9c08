import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { exactPercent } from '../../../dice/percent.ts';
import { upTo } from '../../../numbers/range.ts';
import { freshSeed } from '../../skirmish.ts';
import { useRollSound } from '../../sound/use-roll-sound.ts';
import type { Bench } from '../bench.ts';
import { Typed } from '../fields.tsx';
import { picked } from '../form.ts';
import { Ladder } from './ladder.tsx';
import { diceOf } from './linked-dice.ts';
import { FacePad, Stepper } from './roll-controls.tsx';
import { Shifts } from './shifts.tsx';
import { StageCard } from './stage-card.tsx';

const STEPS = upTo(1, 999).map(String);

/** One roll, by the lab's dice or a table's, a step at a time. */
export function RollPanel({ bench }: { readonly bench: Bench }): JSX.Element {
  const { form, setup, distribution, change } = bench;
  const { text, faces, walked, problem } = diceOf(bench);
  const { stages = [], rolled = null, next = null, spare = [] } = walked ?? {};
  const typedStep = picked(form, 'step', STEPS, 'all');
  const step = Math.min(stages.length, Number(typedStep.value) || stages.length);
  const isWhole = step === stages.length;
  const goTo = (to: number): void => change({ step: to < stages.length ? to : null });
  const write = (typed: string): void => change({ faces: typed || null, seed: null, step: null });
  const row = distribution.rows.find(({ answer }) => answer === rolled?.outcome);
  const rattle = useRollSound(`${form.view.seed} ${text}`, isWhole ? row : undefined);
  const roll = (from: number | null): void => {
    rattle();
    change({ seed: freshSeed(), faces: null, step: from });
  };
  const panel = useRef<HTMLElement>(null);
  const followDown = (): void => {
    requestAnimationFrame(() => panel.current?.scrollIntoView({ block: 'end' }));
  };
  return (
    <section class="panel stack tight roll-panel" aria-label="One roll" ref={panel}>
      <div class="row">
        <button type="button" class="button primary" onClick={() => roll(null)}>
          Roll
        </button>
        <button
          type="button"
          class="button"
          onClick={() => (rolled && stages.length > 1 ? goTo(1) : roll(1))}
        >
          Step through
        </button>
        <button
          type="button"
          class="button"
          disabled={text === '' && !problem}
          onClick={() => write('')}
        >
          Clear
        </button>
      </div>
      <Typed
        label="Or type in real dice, in the order they fell"
        problem={problem ?? typedStep.problem}
        name="faces"
        placeholder="14, 12, 6"
        value={text}
        onInput={write}
      />
      {spare.length > 0 && (
        <p class="caveat small" role="status">
          The roll was over before these were needed: {spare.join(', ')}.
        </p>
      )}
      <Shifts shifts={setup.shifts} />
      <ol>
        {stages.slice(0, step).map((stage, place) => (
          <StageCard key={`${place} ${stage.text}`} stage={stage} />
        ))}
        {next && isWhole && <StageCard key="next" stage={next.stage} />}
      </ol>
      {rolled && isWhole && rolled.suppression !== null && (
        <Ladder bench={bench} gained={rolled.suppression} />
      )}
      <div class="roll-footer stack tight">
        <div role="status">
          {rolled && isWhole && (
            <p class="roll-verdict spread" data-tone={row?.tone ?? 'good'}>
              <b class="heading">
                {row?.tone ? rolled.label : `${bench.rule.axis}: ${rolled.label}`}
              </b>
              <span class="dim small">a chance of {exactPercent(row?.exactly ?? 0)}</span>
            </p>
          )}
        </div>
        {next && isWhole && (
          <FacePad
            sides={next.sides}
            onFace={(face) => {
              rattle();
              write([...faces, face].join(', '));
              followDown();
            }}
          />
        )}
        {rolled && stages.length > 1 && (
          <Stepper
            step={step}
            isLast={isWhole}
            onBack={() => goTo(step - 1)}
            onNext={() => {
              rattle();
              goTo(step + 1);
              followDown();
            }}
          />
        )}
      </div>
    </section>
  );
}
