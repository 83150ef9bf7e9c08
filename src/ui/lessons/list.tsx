import type { JSX } from 'preact';
import { BASIC_LESSONS, COURSE, TABLETOP_LESSONS } from '../../lessons/index.ts';
import { SPACE_LESSONS } from '../../lessons/space/index.ts';
import { DEFAULT_SCENARIO } from '../../scenario/built-in.ts';
import { Frame } from '../menus/frame.tsx';
import { showMenu } from '../navigation.ts';
import { Badge } from '../parts/marks.tsx';
import { completedLessons } from '../storage/lessons.ts';
import { lessonLink } from './link.ts';

const SHELVES = [
  ['Third Law', 'The game’s own rules, at about a minute a lesson.', BASIC_LESSONS],
  ['The tabletop rulesets', 'Each game as printed, by its worked examples.', TABLETOP_LESSONS],
  ['In space', 'Dogfights and ship duels, by their worked examples.', SPACE_LESSONS],
] as const;

/** Every lesson. `unknown` is what an address asked for that is none of them. */
export function LessonList({ unknown }: { readonly unknown: string }): JSX.Element {
  const completed = completedLessons();
  const left = COURSE.filter(({ id }) => !completed.has(id));
  return (
    <Frame name="lessons" setting={DEFAULT_SCENARIO.setting}>
      <div class="sheet-of-menu">
        <h1>Lessons</h1>
        {unknown && (
          <p class="panel problem" role="alert">
            There is no lesson called “{unknown}”. Choose one below.
          </p>
        )}
        {SHELVES.map(([heading, note, lessons]) => (
          <section key={heading} class="panel stack tight" aria-label={heading}>
            <h2>{heading}</h2>
            <p class="dim small">{note}</p>
            <ol class="lesson-cards">
              {lessons.map((lesson) => (
                <li key={lesson.id}>
                  <a class={lesson === left[0] ? 'way next' : 'way'} href={lessonLink(lesson.id)}>
                    <div class="spread">
                      <p class="eyebrow">Lesson {COURSE.indexOf(lesson) + 1}</p>
                      {completed.has(lesson.id) && <Badge text="Done" tone="good" />}
                      {lesson === left[0] && <Badge text="Next" tone="suppression" />}
                    </div>
                    <b>{lesson.title}</b>
                    <span>{lesson.summary}</span>
                  </a>
                </li>
              ))}
            </ol>
          </section>
        ))}
        <footer class="spread">
          <button type="button" class="button" onClick={() => showMenu({ name: 'title' })}>
            Title screen
          </button>
          <p class="dim">
            {COURSE.length - left.length} of {COURSE.length} done
          </p>
        </footer>
      </div>
    </Frame>
  );
}
