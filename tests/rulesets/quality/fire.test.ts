import { describe, expect, test } from 'vitest';
import { isExplosive, WEAPON_IDS } from '../../../src/roster/weapons.ts';
import { isHeavy, POWER } from '../../../src/rulesets/quality/rules/gear.ts';
import { percentages } from '../../table.ts';
import { armed, BOTCH, battle, FAIL, fire, levels, lines, MAJOR, MINOR, sizes } from './playing.ts';

describe('range bands (Q12)', () => {
  function rangeDie(squares, soldier, rest = {}) {
    const game = battle(`0${'.'.repeat(squares - 1)}1`, { soldiers: { 0: soldier }, ...rest });
    return game.refusal(fire(1)) ?? sizes(game.play(fire(1), FAIL))[2];
  }

  test('a close weapon’s is the Combat die, and there are five', () => {
    const dice = [8, 9, 17, 25, 40, 41].map((squares) => rangeDie(squares, armed('smg')));
    expect(dice).toEqual([4, 6, 8, 10, 12, 'out-of-reach']);
  });

  test('any other’s is five times the Combat die', () => {
    expect([20, 21, 41].map((squares) => rangeDie(squares, levels({ combat: 1 })))).toEqual([
      4, 6, 8,
    ]);
  });

  test('short ranges give a rifle the close band', () => {
    const short = { options: ['short-ranges'] };
    expect([8, 9, 41].map((squares) => rangeDie(squares, {}, short))).toEqual([
      4,
      6,
      'out-of-reach',
    ]);
  });

  test('zero g doubles a band (B12)', () => {
    const weightless = { options: ['short-ranges'], gravity: false, under: ':' };
    expect([16, 17].map((squares) => rangeDie(squares, {}, weightless))).toEqual([4, 6]);
  });
});

test('each weapon rolls its own damage, whichever was forecast before it (Q37)', () => {
  const shooter = levels({ 'support-weapons': 3 });
  const guns = WEAPON_IDS.filter((id) => !isExplosive(id) && !isHeavy(POWER[id]));
  for (const id of guns) {
    const plan = battle('0..1', { soldiers: { 0: { ...shooter, ...armed(id) } } }).plan(fire(1));
    const [{ input }] = plan.prospects[0].breakdown().calls;
    expect(input.harm, id).toEqual({ ...POWER[id], armour: 6 });
  }
});

describe('a shot (Q13)', () => {
  test.each([
    ['a failure does nothing', FAIL, 0, 0],
    ['a minor success suppresses', MINOR, 1, 0],
    [
      'a major one suppresses and earns a point though armour holds (Q36)',
      [...MAJOR, 6, 6, 1],
      1,
      1,
    ],
  ])('%s', (_, dice, suppression, points) => {
    const game = battle('0....1');
    game.play(fire(1), dice);
    expect(game.sheet(1)).toMatchObject({ suppression, wounds: 0 });
    expect(game.sheet(0).experience['small-arms'] ?? 0).toBe(points);
  });

  test.each([
    ['c', 6],
    ['-', 6],
    ['C', 10],
    ['=', 10],
  ])('at cover "%s" meets a d%i too, and the higher roll counts', (glyph, die) => {
    const events = battle(`0...${glyph}1`).play(fire(1), [6, 5, 1, 5]);
    expect(sizes(events)).toEqual([8, 8, 4, die]);
    expect(lines(events)[0]).toBe(
      '6 and 5 against range 1 and cover 5: one is higher, a minor success',
    );
  });

  test('previews its exact odds', () => {
    // Two d8s against a d4 botch 1 time in 64, and otherwise fail 26 times in 256.
    expect(percentages(battle('0....1').plan(fire(1)))).toMatchObject({ botch: 2, miss: 10 });
  });
});

describe('a botch (Q6)', () => {
  test('jams that weapon until an action clears it', () => {
    const game = battle('0....1');
    expect(lines(game.play(fire(1), BOTCH))[0]).toBe('1 and 1 against range 1: two 1s botch');
    game.pass();
    game.pass();
    expect(game.refusal(fire(1))).toBe('jammed');
    game.play({ action: 'clear-jam' });
    game.play(fire(1), FAIL);
    expect(game.battle().turn.soldier).toBe(1);
  });

  test('leaves his other weapon working', () => {
    const game = battle('0....1', { soldiers: { 0: armed('smg', 'smg') } });
    game.play(fire(1), BOTCH);
    game.play({ action: 'swap' });
    expect(game.refusal(fire(1))).toBeUndefined();
  });
});
