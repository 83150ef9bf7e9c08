import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { COURSE } from '../../lessons/index.ts';
import { LESSONS_ROUTE } from '../routes.ts';
import { cue } from '../sound/output.ts';

interface Props {
  readonly lesson: (typeof COURSE)[number];
  readonly done: number;
  readonly isBusy: boolean;
  /** What the coach has just added, which brings the end of his words into sight. */
  readonly remark?: unknown;
  /** Enter must stay free to confirm an order, so no button of his takes the focus. */
  readonly leavesFocus?: boolean;
  readonly onRestart: () => void;
  readonly children: ComponentChildren;
}

/** The panel round a lesson's words. */
export function CoachFrame({
  lesson,
  done,
  isBusy,
  remark,
  leavesFocus,
  onRestart,
  children,
}: Props): JSX.Element {
  const words = useRef<HTMLDivElement>(null);
  useEffect(() => {
    words.current?.scrollTo(0, words.current.scrollHeight);
    if (!leavesFocus)
      words.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }, [done, remark, isBusy]);
  const count = lesson.steps.length;
  const doneBefore = useRef(done);
  useEffect(() => {
    if (done > doneBefore.current) cue(done < count ? 'success' : 'level');
    doneBefore.current = done;
  }, [done]);
  return (
    <section class="panel coach" aria-label="Coach">
      <header>
        <p class="eyebrow">
          Lesson {COURSE.indexOf(lesson) + 1} of {COURSE.length} ·{' '}
          {done < count ? `step ${done + 1} of ${count}` : 'complete'}
        </p>
        <h1>{lesson.title}</h1>
        <progress max={count} value={done} aria-label="Steps done" />
      </header>
      <div class="coach-words" ref={words} aria-live="polite" aria-busy={isBusy}>
        {children}
      </div>
      <footer class="spread ruled">
        <p class="dim small">The dice are scripted.</p>
        <div class="row">
          <button type="button" class="button small" onClick={onRestart}>
            Restart
          </button>
          <a class="button small" href={LESSONS_ROUTE}>
            All lessons
          </a>
        </div>
      </footer>
    </section>
  );
}
