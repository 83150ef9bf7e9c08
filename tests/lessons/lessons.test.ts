import { describe, expect, test } from 'vitest';
import { legalChoices, situationOf } from '../../src/battle/check.ts';
import { explain } from '../../src/dice/explain.ts';
import { seededFaces } from '../../src/dice/generator.ts';
import { PUBLIC_RULES } from '../../src/lab/index.ts';
import { eventsOf } from '../../src/lessons/goals.ts';
import { LESSONS } from '../../src/lessons/index.ts';
import { solveStep, startLesson } from '../../src/lessons/run.ts';
import { keyOf } from '../../src/match/command-key.ts';
import { finish, runAt } from './playing.ts';

function legalCommands({ match, skirmish }) {
  const situation = situationOf(match.view(0));
  return legalChoices(skirmish.ruleset, situation).map(({ command }) => command);
}

/** The faces that events rolled, by the size of the die. */
function facesIn(events) {
  const faces = {};
  const steps = eventsOf({ events }, 'rolled').flatMap(({ trace }) => explain(trace));
  for (const { sides, face } of steps.flatMap(({ dice }) => dice))
    faces[sides] = [...(faces[sides] ?? []), face];
  return faces;
}

describe.each(LESSONS.map((lesson) => [lesson.id, lesson]))('the lesson %s', (id, lesson) => {
  test('is finished by its solution, which rolls no die but those written', () => {
    const run = startLesson(lesson);
    for (const [place, step] of lesson.steps.entries()) {
      const before = run.match.moves().length;
      expect(run.progress()).toMatchObject({ done: place, remark: null });
      solveStep(run);
      const { says, debrief } = run.progress();
      for (const words of [says, debrief?.text ?? '']) expect(words).not.toMatch(/NaN|undefined/);
      expect(debrief?.text).not.toBe('');
      const moves = run.match.moves().slice(before);
      // A challenge may take several orders, and each begins the script afresh.
      for (const some of step.kind === 'challenge' ? moves.map((move) => [move]) : [moves]) {
        const rolled = facesIn(some.flatMap(({ events }) => events));
        for (const [sides, faces] of Object.entries(rolled))
          expect(step.dice[sides].slice(0, faces.length)).toEqual(faces);
      }
    }
    expect(run.progress()).toMatchObject({ step: null, takesOrders: false });
  });

  test('takes back every other order in a drill, and says what is wanted', () => {
    for (const [place, step] of lesson.steps.entries()) {
      if (step.kind !== 'drill') continue;
      const run = runAt(id, place);
      const view = run.match.view(0);
      for (const command of legalCommands(run)) {
        if (keyOf(command) === keyOf(step.order)) continue;
        run.order(command);
        expect(run.progress(), keyOf(command)).toMatchObject({
          done: place,
          remark: expect.stringMatching(/^(Not yet|Not there|Nearly)\. /),
          cue: step.order,
        });
      }
      expect(run.match.view(0)).toEqual(view);
    }
  });

  test('can be finished after any wandering', () => {
    for (let seed = 0; seed < 6; seed++) {
      const faces = seededFaces(seed);
      const any = (list) => list[faces(list.length) - 1];
      const run = runAt(id, lesson.steps.length - 1);
      for (let turn = 0; turn < 20; turn++) {
        const { step, takesOrders, remark } = run.progress();
        if (step?.kind === 'challenge' && !takesOrders) expect(remark).toBe(step.hint);
        const stray = () => {
          const commands = legalCommands(run);
          const { action } = any(commands);
          run.order(any(commands.filter((command) => command.action === action)));
        };
        const others = [run.undo, run.watch, run.reveal, () => run.answer('None of them')];
        if (takesOrders && faces(4) > 1) stray();
        else if (faces(6) === 1) run.backTo(faces(lesson.steps.length) - 1);
        else any([...others, () => solveStep(run)])();
      }
      run.backTo(Math.min(run.progress().done, lesson.steps.length - 1));
      expect(finish(run).step).toBeNull();
    }
  });

  test('leads to a roll that the lab can show', () => {
    const rule = PUBLIC_RULES.find((each) => each.id === lesson.lab.rule);
    expect(Object.keys(rule.odds(Object.entries(lesson.lab.inputs)))).not.toEqual([]);
  });
});
