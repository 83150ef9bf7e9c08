import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { ScriptError, seededFaces } from '../../../dice/generator.ts';
import { exactPercent } from '../../../dice/percent.ts';
import { LabError } from '../../../lab/inputs.ts';
import type { Setup } from '../../../lab/public-rule.ts';
import { facesIn } from '../../../lab/stages.ts';
import { readFaces, type Walk, walk } from '../../../lab/walk.ts';
import { upTo } from '../../../numbers/range.ts';
import { freshSeed } from '../../skirmish.ts';
import { useRollSound } from '../../sound/use-roll-sound.ts';
import type { Bench } from '../bench.ts';
import { Field } from '../fields.tsx';
import { picked } from '../form.ts';
import { Ladder } from './ladder.tsx';
import { seedIn } from './seed.ts';
import { Shifts, StageCard } from './stage-card.tsx';

interface Dice {
  /** The faces as the field shows them. */
  readonly text: string;
  readonly faces: readonly number[];
  readonly walked: Walk | null;
  readonly problem: string | null;
}

/** The roll as far as the first impossible face, so that the die at fault is the one asked for. */
function soundPart(setup: Setup, faces: readonly number[]): Omit<Dice, 'text'> {
  try {
    return { faces, walked: walk(setup, faces), problem: null };
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    return { ...soundPart(setup, faces.slice(0, -1)), problem: error.message };
  }
}

/** The link's own faces or, if it has none, those that its seed gives these inputs. */
function diceOf({ form, setup }: Bench): Dice {
  const seed = seedIn(form);
  const rolled = seed.value === null ? [] : facesIn(setup.roll(seededFaces(seed.value)).trace);
  const text = form.view.faces ?? rolled.join(', ');
  try {
    const sound = soundPart(setup, readFaces(text));
    return { ...sound, text, problem: sound.problem ?? seed.problem };
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    return { text, faces: [], walked: null, problem: error.message };
  }
}

function FacePad({
  sides,
  onFace,
}: {
  readonly sides: number;
  readonly onFace: (face: number) => void;
}): JSX.Element {
  return (
    <fieldset class="face-pad">
      <legend class="small">Roll a d{sides}. What does it show?</legend>
      {upTo(1, sides).map((face) => (
        <button key={face} type="button" class="button small" onClick={() => onFace(face)}>
          {face}
        </button>
      ))}
    </fieldset>
  );
}

/** One roll, by the lab's dice or a table's, a step at a time. */
export function RollPanel({ bench }: { readonly bench: Bench }): JSX.Element {
  const { form, setup, distribution, change } = bench;
  const { text, faces, walked, problem } = diceOf(bench);
  const { stages = [], rolled = null, next = null, spare = [] } = walked ?? {};
  const typedStep = picked(form, 'step', upTo(1, 999).map(String), 'all');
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
      <Field
        label="Or type in real dice, in the order they fell"
        problem={problem ?? typedStep.problem}
      >
        {(described) => (
          <input
            {...described}
            type="text"
            name="faces"
            autocomplete="off"
            placeholder="14, 12, 6"
            value={text}
            onInput={({ currentTarget }) => write(currentTarget.value)}
          />
        )}
      </Field>
      {spare.length > 0 && (
        <p class="caveat small" role="status">
          The roll was over before these were needed: {spare.join(', ')}.
        </p>
      )}
      <Shifts shifts={setup.shifts} />
      <ol class="stages">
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
          <div class="row">
            <button
              type="button"
              class="button small"
              disabled={step <= 1}
              onClick={() => goTo(step - 1)}
            >
              Previous step
            </button>
            <button
              type="button"
              class="button small primary"
              disabled={isWhole}
              onClick={() => {
                rattle();
                goTo(step + 1);
                followDown();
              }}
            >
              Next step
            </button>
            <span class="dim small">
              Step {step}
              {isWhole && ', the last'}
            </span>
          </div>
        )}
      </div>
    </section>
  );
}
