import { expect, test } from 'vitest';
import {
  beam,
  salvo,
  shipMissile,
  torpedo,
} from '../../../src/rulesets/quality/rules/ships-guns.ts';
import { BOTCH, FAIL, MAJOR, MINOR, rolled } from './playing.ts';

const GUNNER = { quality: 6, skill: 10 };

test('a torpedo’s target number sets its difficulty (Q31)', () => {
  const dice = [2, 3, 4, 5, 6].map(
    (target) => rolled(torpedo, { ...GUNNER, target }, FAIL).sizes[2],
  );
  expect(dice).toEqual([4, 6, 8, 10, 12]);
});

test('a torpedo deals nothing, d3 or d6 (Q31)', () => {
  const shots = [FAIL, [...MINOR, 2], [...MAJOR, 5]].map((dice) =>
    rolled(torpedo, { ...GUNNER, target: 4 }, dice),
  );
  expect(shots.map(({ outcome, sizes }) => [outcome, sizes[3]])).toEqual([
    [0, undefined],
    [2, 3],
    [5, 6],
  ]);
});

test.each([
  [0, 8],
  [1, 10],
  [2, 12],
])('a beam meets screen %i with a d%i, and its one follow-up a d8 (Q32)', (screen, die) => {
  expect(rolled(beam, { ...GUNNER, dice: 1, screen }, [...MAJOR, ...MAJOR])).toMatchObject({
    outcome: 4,
    sizes: [6, 10, die, 6, 10, 8],
  });
});

test.each([
  [BOTCH, 'wild'],
  [FAIL, 'wild'],
  [MINOR, 'normal'],
  [MAJOR, 'screened'],
])('a missile rolling %j against a d8 flies %s (Q33)', (dice, outcome) => {
  expect(rolled(shipMissile, GUNNER, dice)).toMatchObject({ outcome, sizes: [6, 10, 8] });
});

test.each([
  [[5, 5, 7, 7, 7, 7], 2],
  [[1, 5, 7, 7, 7, 7], 3],
  [[1, 1, 1, 1, 5, 7], 6],
])('a salvo thrown as 4 and 7 against %j puts %i on target (Q34)', (dice, outcome) => {
  expect(rolled(salvo, GUNNER, [4, 7, ...dice])).toMatchObject({
    outcome,
    sizes: [6, 10, 12, 12, 12, 12, 12, 12],
  });
});
