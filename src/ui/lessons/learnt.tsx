import type { JSX } from 'preact';
import { BASIC_LESSONS, COURSE, TABLETOP_LESSONS } from '../../lessons/index.ts';
import { findArena } from '../../space/games.ts';
import { labLink } from '../lab/link.ts';
import { showMenu } from '../navigation.ts';
import { RuleTag } from '../parts/rule-tag.tsx';
import { referenceLink } from '../reference/address.ts';
import { SOLO, usualSkirmish } from '../skirmish.ts';
import { usualSortie } from '../space/sortie.ts';
import { lessonLink } from './link.ts';

/** The end of a lesson: what to remember, and where to go next. */
export function Learnt({ lesson }: { readonly lesson: (typeof COURSE)[number] }): JSX.Element {
  const next = COURSE[COURSE.indexOf(lesson) + 1];
  const isInSpace = 'game' in lesson;
  const isReadyForBattle =
    isInSpace || [BASIC_LESSONS, TABLETOP_LESSONS].some((shelf) => shelf.at(-1) === lesson);
  const arena = isInSpace && findArena(lesson.game.id);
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
            onClick={() =>
              showMenu(
                arena
                  ? { name: 'hangar', sortie: usualSortie(arena) }
                  : { name: 'briefing', skirmish: usualSkirmish(SOLO) },
              )
            }
          >
            {arena ? `Play a ${arena.game.name.toLowerCase()}` : 'Play a battle'}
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
        <a href={referenceLink({ number: points[0]?.[0] })}>Read the rule</a>
      </p>
    </>
  );
}
