import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { burst, END_TURN, moveTo, single } from '../../src/lessons/commands.ts';
import { facesOf } from '../../src/lessons/dice.ts';
import { LESSONS } from '../../src/lessons/index.ts';
import { solveStep } from '../../src/lessons/run.ts';
import { stepsDoneIn } from '../../src/ui/lessons/link.ts';
import { completedLessons, completeLesson } from '../../src/ui/storage/lessons.ts';
import { at } from '../table.ts';
import { runAt } from './playing.ts';

const move = (x, y) => moveTo(at(x, y));
const aimed = (action, x, y, ...options) => ({ action, at: at(x, y), options });
const fire = (target) => ({ action: 'fire', target });
const RALLY = { action: 'rally' };

/** Whether some orders meet a lesson's challenge. Each must be one that the rules allow. */
function meets(id, orders) {
  const run = runAt(id, -1);
  for (const order of orders) {
    const before = run.match.moves().length;
    run.order(order);
    expect(run.match.moves().length, run.progress().remark).toBeGreaterThan(before);
  }
  return run.progress().step === null;
}

test('written dice go by size, and one with no face left shows its middle', () => {
  const faces = facesOf({ 20: [14, 3], 8: [7] });
  expect([8, 20, 20, 20, 8, 6].map(faces)).toEqual([7, 14, 3, 10, 4, 3]);
});

test.each([
  ['move-and-fire', [END_TURN, move(6, 5), move(6, 4), burst(2)], [move(6, 3), END_TURN]],
  ['cover', [move(7, 3), burst(1)], [move(6, 3), single(1)]],
  ['suppression', [END_TURN, END_TURN, RALLY, burst(4)], [RALLY, END_TURN]],
  ['fire-modes', [move(2, 5), aimed('hold', 9, 5, 'burst')], [aimed('hold', 7, 1)]],
  ['wounds', [move(3, 5), END_TURN, move(6, 5), { action: 'treat', target: 0 }], [END_TURN]],
  ['recoil', [{ ...single(2), options: ['let-go'] }], [move(3, 6)]],
  ['recoil', [aimed('propel', 3, 6, 'gun')], [single(2)]],
  ['momentum', [aimed('propel', 5, 4, 'gun')], [aimed('propel', 9, 4)]],
  ['grenades', [aimed('grenade', 9, 6)], [aimed('grenade', 8, 4)]],
  ['quality', [move(8, 3), fire(6)], [fire(6)]],
  ['d20', [move(2, 5), burst(3)], [single(3), single(3)]],
  ['2d6', [move(8, 3), fire(4)], [fire(4)]],
])('the challenge of %s takes another way that works, but none that fails', (id, works, fails) => {
  expect([meets(id, works), meets(id, fails)]).toEqual([true, false]);
});

test('a failed try brings the hint, and going back clears it', () => {
  const run = runAt('cover', -1);
  const start = run.match.view(0);
  run.order(move(4, 1));
  expect(run.progress().remark).toBeNull();
  run.order(single(1));
  expect(run.progress().remark).toMatch(/^His crate/);
  run.backTo(3);
  expect(run.progress()).toMatchObject({ done: 3, remark: null });
  expect(run.match.view(0)).toEqual(start);
});

test('a revealed solution is pointed out an order at a time, while he keeps to it', () => {
  const run = runAt('move-and-fire', -1);
  const [first, second] = run.progress().step.solution;
  expect(run.progress().cue).toBeNull();
  run.reveal();
  run.order(move(3, 5));
  expect(run.progress().cue).toBeNull();
  run.undo();
  expect(run.progress().cue).toEqual(first);
  run.order(first);
  expect(run.progress().cue).toEqual(second);
});

test('undoing the move that finished a step goes back to that step, but a roll stands', () => {
  const [moved, fired] = [runAt('move-and-fire', 1), runAt('move-and-fire', 2)];
  moved.undo();
  fired.undo();
  expect([moved.progress().done, fired.progress().done]).toEqual([0, 2]);
});

test('a wrong answer gets the hint, and every quiz offers its answer once', () => {
  const run = runAt('quality', 1);
  run.answer('9');
  expect(run.progress()).toMatchObject({ done: 1, remark: expect.stringMatching(/^Not “9”/) });
  const quizzes = LESSONS.flatMap(({ steps }) => steps).filter(({ kind }) => kind === 'quiz');
  for (const { choices, answer } of quizzes)
    expect(choices.filter((choice) => choice === answer)).toHaveLength(1);
});

test.each([
  ['quality', 0, /Impact 10 against 4.*Impact 5 against 4.*takes 3 wounds/],
  ['quality', 1, /6\.65 wounds.*guesses 9/],
  ['quality', 2, /d10×2 against d12/],
  ['quality', 4, /Armour 8 .*: 3 wounds.*Armour 5 .*: 6 wounds.*Armour 1 .*: 9 wounds/],
  ['quality', 5, /deals 4/],
  ['d20', 2, /17: torso, moved to the head/],
  ['2d6', 0, /5 against SN 14 −6 Hard = 8: passes/],
  ['2d6', 1, /2d6\+7.*Damage 2 .*= 9/],
  ['2d6', 2, /7, 14, 21, 28 and 35/],
  ['2d6', 4, /(−2 barrage.*){3}/],
  ['2d6', 5, /3d6\+2.*glance deals 3.* 20/],
])('the lesson %s works the tabletop’s example in step %i', (id, step, example) => {
  const run = runAt(id, step);
  const { says } = run.progress();
  solveStep(run);
  const { text, rolls } = run.progress().debrief;
  expect([says, ...rolls.map((roll) => roll.text), text].join(' ')).toMatch(example);
});

test('an address resumes at its step, or at the start if there is no such step', () => {
  const queries = ['step=3', '', 'step=0', 'step=5', 'step=2.5', 'step=x'];
  expect(queries.map((query) => stepsDoneIn(new URLSearchParams(query), 4))).toEqual([
    2, 0, 0, 0, 0, 0,
  ]);
});

test('finished lessons are read from version 1, added to, and outlast a spoilt store', () => {
  let kept = readFileSync(new URL('../fixtures/lessons-v1.json', import.meta.url), 'utf8');
  vi.stubGlobal('localStorage', {
    getItem: () => kept,
    setItem(_, text) {
      kept = text;
    },
  });
  completeLesson('cover');
  expect(JSON.parse(kept)).toEqual({
    version: 1,
    completed: ['move-and-fire', 'grenades', 'cover'],
  });
  kept = '{"completed": 7';
  expect([...completedLessons()]).toEqual(['cover']);
});
