import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { LESSONS } from '../../lessons/index.ts';
import type { Debrief, Lesson, Step } from '../../lessons/lesson.ts';
import { Steps } from '../hud/log-panel.tsx';
import { RuleTag } from '../parts/rule-tag.tsx';
import { LESSONS_ROUTE } from '../routes.ts';
import type { Conductor } from './conductor.ts';
import { Learnt } from './learnt.tsx';

interface Props {
  readonly lesson: Lesson;
  readonly conductor: Conductor;
}

function LastStep({ debrief: { text, rolls } }: { readonly debrief: Debrief }): JSX.Element {
  return (
    <div class="debrief">
      <p>{text}</p>
      <Steps steps={rolls} />
    </div>
  );
}

/** What a step asks the player to press in the coach's own panel. */
function Answers({
  step,
  conductor,
}: { readonly step: Step } & Pick<Props, 'conductor'>): JSX.Element | null {
  const { done, remark, cue } = conductor.progress.value;
  const press = (name: string, act: () => void, look = ''): JSX.Element => (
    <button key={name} type="button" class={`button ${look}`} onClick={act}>
      {name}
    </button>
  );
  switch (step.kind) {
    case 'drill':
      return null;
    case 'demonstration':
      return press('Watch', conductor.resume, 'primary');
    case 'quiz':
      return <>{step.choices.map((choice) => press(choice, () => conductor.answer(choice)))}</>;
    case 'challenge':
      return (
        <>
          {remark && !cue && press('Try again', () => conductor.backTo(done), 'primary')}
          {!cue && press('Show me', conductor.reveal)}
        </>
      );
  }
}

/** The lesson's words, one step at a time. */
export function Coach({ lesson, conductor }: Props): JSX.Element {
  const { done, step, says, debrief, remark } = conductor.progress.value;
  const isBusy = conductor.phase.value.name === 'playing';
  const words = useRef<HTMLDivElement>(null);
  useEffect(() => {
    words.current?.scrollTo(0, words.current.scrollHeight);
    // In a challenge, Enter must stay free to confirm an order.
    if (step?.kind !== 'challenge')
      words.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }, [done, remark, isBusy]);
  const count = lesson.steps.length;
  return (
    <section class="panel coach" aria-label="Coach">
      <header>
        <p class="eyebrow">
          Lesson {LESSONS.indexOf(lesson) + 1} of {LESSONS.length} ·{' '}
          {step ? `step ${done + 1} of ${count}` : 'complete'}
        </p>
        <h1>{lesson.title}</h1>
        <progress max={count} value={done} aria-label="Steps done" />
      </header>
      <div class="coach-words" ref={words} aria-live="polite" aria-busy={isBusy}>
        {debrief && <LastStep debrief={debrief} />}
        {step ? (
          <>
            <p class="says">
              {step.kind === 'challenge' && <b>Over to you. </b>}
              {says} <RuleTag number={step.rule} />
            </p>
            {remark && <p class="remark">{remark}</p>}
            <div class="row answers">
              <Answers step={step} conductor={conductor} />
            </div>
          </>
        ) : (
          <Learnt lesson={lesson} />
        )}
      </div>
      <footer class="spread ruled">
        <p class="dim small">The dice are scripted.</p>
        <div class="row">
          <button type="button" class="button small" onClick={() => conductor.backTo(0)}>
            Restart
          </button>
          <a class="button small" href={LESSONS_ROUTE}>
            Leave
          </a>
        </div>
      </footer>
    </section>
  );
}
