import { LESSONS } from '../../src/lessons/index.ts';
import { type Run, solveStep, startLesson } from '../../src/lessons/run.ts';

/** A lesson with so many steps done. A negative number counts back from its end. */
export function runAt(id: string, steps: number) {
  const lesson = LESSONS.find((each) => each.id === id);
  const run = startLesson(lesson);
  for (const _ of lesson.steps.slice(0, steps)) solveStep(run);
  return run;
}

export function finish(run: Run) {
  for (const _ of run.lesson.steps) solveStep(run);
  return run.progress();
}
