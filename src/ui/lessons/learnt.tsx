import type { JSX } from 'preact';
import { BASIC_LESSONS, LESSONS } from '../../lessons/index.ts';
import type { Lesson } from '../../lessons/lesson.ts';
import { labLink } from '../lab/link.ts';
import { showMenu } from '../navigation.ts';
import { RuleTag } from '../parts/rule-tag.tsx';
import { RULES_ROUTE } from '../routes.ts';
import { SOLO, usualSkirmish } from '../skirmish.ts';
import { lessonLink } from './link.ts';

/** The end of a lesson: what to remember, and where to go next. */
export function Learnt({ lesson }: { readonly lesson: Lesson }): JSX.Element {
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  const isReadyForBattle = !next || lesson === BASIC_LESSONS.at(-1);
  const points = Object.entries(lesson.learnt);
  return (
    <>
      <h2 data-tone="good">Lesson complete</h2>
      <ul class="terms">
        {points.map(([rule, text]) => (
          <li key={rule}>
            {text} <RuleTag number={rule} />
          </li>
        ))}
      </ul>
      <div class="row answers">
        {isReadyForBattle && (
          <button
            type="button"
            class="button primary"
            onClick={() => showMenu({ name: 'briefing', skirmish: usualSkirmish(SOLO) })}
          >
            Play a battle
          </button>
        )}
        {next && (
          <a class={isReadyForBattle ? 'button' : 'button primary'} href={lessonLink(next.id)}>
            Next lesson
          </a>
        )}
      </div>
      <p class="spread small">
        <a href={labLink(lesson.lab.rule, lesson.lab.inputs)}>Try it in the lab</a>
        <a href={`${RULES_ROUTE}/${points[0]?.[0]}`}>Read the rule</a>
      </p>
    </>
  );
}
