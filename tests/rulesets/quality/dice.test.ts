import { expect, test } from 'vitest';
import { pointsOf } from '../../../src/roster/character.ts';
import { dieOf, openShift } from '../../../src/rulesets/quality/rules/dice.ts';
import { initiative } from '../../../src/rulesets/quality/rules/initiative.ts';
import { leadershipOf } from '../../../src/rulesets/quality/rules/nerves.ts';
import { task } from '../../../src/rulesets/quality/rules/task.ts';
import { rolled } from './playing.ts';

test('levels are dice, and the untrained score 1 without one (Q1)', () => {
  const dice = [1, 2, 3, 4, 5, 6].map((combat) => dieOf({ levels: { combat } }, 'combat'));
  expect(dice).toEqual([4, 6, 8, 10, 12, 20]);
  expect(rolled(task, { quality: 8, skill: 0, difficulty: 6 }, [5, 1]).lines).toEqual([
    '5 and 1 against 1: one is higher, a minor success',
  ]);
});

test('a skill costs its level squared, and a quality twice that (Q2)', () => {
  expect(pointsOf({ levels: { combat: 3, physique: 3, melee: 5, gambling: 1 } })).toBe(62);
});

test('Leadership comes from four skills, a crew’s from another four, or from motivation (Q4)', () => {
  const onFoot = ([a, b, c, d]) => ({
    levels: { 'infantry-tactics': a, 'small-arms': b, melee: c, 'unarmed-combat': d, combat: 5 },
  });
  const sums = [
    [3, 1, 1, 1],
    [4, 1, 1, 1],
    [5, 5, 2, 2],
    [5, 5, 3, 2],
  ];
  expect(sums.map((each) => leadershipOf(onFoot(each)))).toEqual([3, 2, 2, 1]);
  const crew = { levels: { 'vehicle-weapons': 2, 'vehicle-tactics': 2, endurance: 2, driving: 1 } };
  expect(['rover', 'walker'].map((kind) => leadershipOf(crew, kind))).toEqual([2, 3]);
  const motivated = ['high', 'medium', 'low'].map((motivation) => ({ ...crew, motivation }));
  expect(motivated.map((each) => leadershipOf(each))).toEqual([1, 2, 3]);
});

test.each([
  [[4, 4, 4], 'fail'],
  [[4, 5, 4], 'minor'],
  [[5, 5, 4], 'major'],
  [[1, 1, 4], 'botch'],
  [[1, 2, 4], 'fail'],
])('the task %j is a %s (Q5, Q6)', (dice, result) => {
  expect(rolled(task, { quality: 8, skill: 8, difficulty: 8 }, dice).outcome).toBe(result);
});

test('an open shift past d12 lowers the opposing die, as far as d4 (Q7)', () => {
  expect([openShift(6, 8, 2), openShift(10, 8, 2), openShift(12, 6, 2)]).toEqual([
    { own: 10, opposing: 8 },
    { own: 12, opposing: 6 },
    { own: 12, opposing: 4 },
  ]);
});

test('initiative goes by the roll, then the larger die, then a lot (Q8)', () => {
  const entrants = [8, 8, 10, 6].map((die, place) => ({ name: `No. ${place}`, die }));
  expect(rolled(initiative, entrants, [4, 4, 4, 5, 2]).outcome).toEqual([3, 2, 1, 0]);
});
