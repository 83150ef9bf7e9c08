import { effect, untracked } from '@preact/signals';
import type { Lesson } from '../../lessons/lesson.ts';
import { solveStep, startLesson } from '../../lessons/run.ts';
import { PLAYER } from '../../lessons/wording.ts';
import { type Session, stageMatch } from '../battle/session.ts';
import type { Housing } from '../battle/viewing.ts';
import { readdress } from '../navigation.ts';
import { completeLesson } from '../storage/lessons.ts';
import { type Conductor, createConductor } from './conductor.ts';
import { lessonLink } from './link.ts';

/** Puts a lesson on the battle screen, with so many steps done. It is null if its housing ends first. */
export async function startLessonSession(
  lesson: Lesson,
  stepsDone: number,
  housing: Housing,
): Promise<Session<Conductor> | null> {
  const run = startLesson(lesson);
  for (let step = 0; step < stepsDone; step++) solveStep(run);
  const session = await stageMatch(
    {
      skirmish: run.skirmish,
      match: run.match,
      viewer: PLAYER,
      isAdvised: false,
      direct: (projector) => createConductor(run, projector),
    },
    housing,
  );
  if (!session) return null;
  const { search } = location;
  const stopFollowing = effect(() => {
    const { done, step } = session.director.progress.value;
    // A finger's last tap goes on pointing, and on a narrow screen its preview would hide the dice.
    untracked(() => session.orders.point(null));
    if (!step) completeLesson(lesson.id);
    readdress(search + lessonLink(lesson.id, step ? done : 0));
  });
  housing.ended.addEventListener('abort', () => stopFollowing());
  return session;
}
