import { describe, expect, test } from 'vitest';
import { scriptedFaces } from '../../../src/dice/generator.ts';
import { play } from '../../../src/dice/play.ts';
import { skillNumber } from '../../../src/rulesets/2d6/numbers.ts';
import { difficultyModifier, skillRoll } from '../../../src/rulesets/2d6/rules/check.ts';
import { decoy, gunneryRoll, manoeuvre } from '../../../src/rulesets/2d6/rules/dogfight.ts';
import { coma } from '../../../src/rulesets/2d6/rules/injury.ts';

function rolled(rule, input, dice) {
  const faces = scriptedFaces(dice);
  const { outcome } = play(rule, input, faces);
  expect(faces.unused()).toEqual([]);
  return outcome;
}

describe('a skill roll', () => {
  test.each([
    ['under the SN passes by the difference', 8, 0, [3, 4], 'success', 1],
    ['equal to the SN fails', 8, 0, [4, 4], 'fail', 0],
    ['double 1 is a critical at any SN', -4, 0, [1, 1], 'critical', 1],
    ['under the level is a critical', 12, 5, [1, 3], 'critical', 8],
    ['equal to the level is not', 12, 5, [2, 3], 'success', 7],
    ['under the level must still succeed', 4, 5, [1, 3], 'fail', 0],
    ['double 6 fails at any SN', 15, 0, [6, 6, 6, 5], 'fail', 0],
    ['double 6 twice fumbles at any SN', 15, 0, [6, 6, 6, 6], 'fumble', 0],
    ['double 6 and a failure fumble', 8, 0, [6, 6, 4, 4], 'fumble', 0],
    ['double 6 and double 1 do not', 0, 0, [6, 6, 1, 1], 'fail', 0],
  ])('%s (U1, U4, U5)', (_, number, level, dice, grade, pass) => {
    const input = { number, level, modifiers: [] };
    expect(rolled(skillRoll, input, dice)).toMatchObject({ grade, pass });
  });

  const task = (name, level, dice) =>
    rolled(skillRoll, { number: 14, level, modifiers: [difficultyModifier(name)] }, dice);

  test('worked example: at SN 14 and Hard, 2 and 3 are under 8 (U3)', () => {
    expect(task('Hard', 0, [2, 3])).toMatchObject({ grade: 'success', pass: 3 });
  });

  test('is −3 if Moderate and −10 if Impossible, which leaves the level alone (U3)', () => {
    expect(task('Moderate', 0, [2, 3]).pass).toBe(6);
    expect(task('Impossible', 4, [1, 2])).toMatchObject({ grade: 'critical', pass: 1 });
  });

  test('has base and level, or half the base unlearned, but all can dodge (U2, U31)', () => {
    const character = { levels: { combat: 3, physique: 2, 'small-arms': 4 } };
    const numbers = ['small-arms', 'melee', 'computers', 'acrobatics'].map((skill) =>
      skillNumber(character, skill),
    );
    expect(numbers).toEqual([11, 3, 2, 6]);
  });
});

test('a coma lasts Endurance less 2d6 days, and at least one (U14)', () => {
  expect(rolled(coma, { endurance: 9 }, [2, 3])).toBe(4);
  expect(rolled(coma, { endurance: 9 }, [6, 5])).toBe(1);
});

describe('a dogfight', () => {
  test.each([
    ['a failed attack', [5, 5], 'held'],
    ['a tie', [3, 4, 2, 3], 'held'],
    ['a defender’s lesser pass', [3, 4, 3, 3], 2],
    ['a defender’s failure', [3, 4, 4, 4], 0],
    ['a defender’s double 1', [1, 1, 1, 1], 'held'],
  ])('manoeuvre after %s (U22, U24)', (_, dice, outcome) => {
    expect(rolled(manoeuvre, { attacker: 10, defender: 8 }, dice)).toBe(outcome);
  });

  const damage = { dice: 3, modifiers: [{ name: 'guns', amount: 2 }] };
  const guns = (dice, sets = 1) => rolled(gunneryRoll, { number: 10, damage, sets }, dice);

  test('worked example: three sets of guns are three rolls, each at −2 (U25)', () => {
    const barrage = [
      [4, 4],
      [3, 4],
      [2, 3, 4, 4, 4],
    ];
    expect(barrage.map((dice) => guns(dice, 3).damage)).toEqual([0, 3, 14]);
  });

  test.each([
    ['0 misses', [5, 5], 0, false],
    ['1 glances', [5, 4], 3, false],
    ['2 glances', [4, 4], 3, false],
    ['3 is rolled', [3, 4, 1, 2, 3], 8, false],
    ['5 is rolled', [2, 3, 6, 6, 5], 19, false],
    ['6 is the maximum', [2, 2, 3, 3], 20, false],
    ['8 is not doubled, and a critical hit on 5', [1, 1, 2, 3], 20, true],
  ])('worked example: with 3d6+2 a pass of %s (U26)', (_, dice, damage, critical) => {
    expect(guns(dice)).toMatchObject({ damage, critical });
  });

  test.each([
    ['miss', [4, 4]],
    ['hit', [3, 3, 3, 4]],
    ['decoyed', [3, 3, 3, 3]],
  ])('missile needs its own roll, and a decoy a greater pass: %s (U28)', (outcome, dice) => {
    expect(rolled(decoy, { ecm: 9, missile: 8 }, dice)).toBe(outcome);
  });
});
