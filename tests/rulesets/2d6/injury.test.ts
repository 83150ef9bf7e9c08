import { describe, expect, test } from 'vitest';
import { maximumDamage } from '../../../src/battle/damage.ts';
import { penaltyOf } from '../../../src/rulesets/2d6/numbers.ts';
import { move } from '../../table.ts';
import { armed, FIRE, fight, SEVEN, STRIKE, SWORDSMAN, skilled } from './fighters.ts';

function shotWith(dice, soldiers = {}, damage = 0) {
  const game = fight('0....1', soldiers);
  game.set(1, { damage });
  game.play(FIRE, dice);
  return { status: game.soldier(1).status, ...game.sheet(1) };
}

describe('a blow (U9, U32)', () => {
  function dealt(attacker, dice, armour = 'none') {
    const game = fight('01', { 0: { ...SWORDSMAN, ...attacker }, 1: { armour } });
    game.set(1, { guard: 'stand' });
    game.play(STRIKE, [...SEVEN, ...dice]);
    return game.sheet(1).damage;
  }

  test('worked example: a sword with Strength 11 is 2d6+7, at least 9', () => {
    const strong = skilled({ melee: 3, physique: 5 });
    expect([dealt(strong, [1, 1]), dealt(strong, [3, 4, 1, 1])]).toEqual([9, 14]);
  });

  test.each([
    ['fist', { kit: [], ...skilled({ 'unarmed-combat': 3 }) }, [2], 5],
    ['knife', { kit: ['knife'] }, [2], 6],
    ['bayonet', { kit: [], ...armed('carbine', 'bayonet') }, [2], 6],
    ['power blade', { kit: ['sword', 'power-blade'] }, [1, 1, 2], 9],
  ])('with a %s adds Strength less 6', (_, attacker, dice, damage) => {
    expect(dealt(attacker, dice)).toBe(damage);
  });

  test('deals 1 a die through any armour', () => {
    expect(dealt({}, [1, 1], 'heavy-exoskeleton')).toBe(2);
  });
});

test('a critical doubles the damage after its minimum (U4)', () => {
  expect(shotWith([1, 1, 1, 1, 1]).damage).toBe(6);
  expect(shotWith([1, 3, 1, 2, 2], { 0: skilled({ 'small-arms': 5 }) }).damage).toBe(8);
});

describe('injury', () => {
  test('is out of three attributes, and half as much again for a hero (U10)', () => {
    const most = (hero) => maximumDamage({ levels: { physique: 3 }, hero });
    expect([most(false), most(true)]).toEqual([27, 40]);
  });

  test('worked example: with MD 42 penalties begin at 7, 14, 21, 28 and 35 (U11)', () => {
    const game = fight('0....1');
    // No soldier has attributes of 14, so the scenario format cannot write this one.
    game.set(1, {}, { character: { ...game.soldier(1).character, levels: { physique: 8 } } });
    const penaltyAt = (damage) => {
      game.set(1, { damage: damage - 3 });
      game.play(FIRE, [...SEVEN, 1, 1, 2]);
      game.pass();
      return penaltyOf(game.soldier(1));
    };
    expect([7, 14, 21, 28, 35].map((damage) => penaltyAt(damage - 1))).toEqual([0, 1, 2, 3, 4]);
    expect([7, 14, 21, 28, 35, 41].map(penaltyAt)).toEqual([1, 2, 3, 4, 5, 5]);
  });

  test('comes off attacks and dodges alike (U11)', () => {
    const game = fight('0....1');
    game.set(0, { damage: 9 });
    game.set(1, { damage: 5, guard: 'dodge' });
    game.play(FIRE, [4, 4]);
    game.pass();
    game.play(FIRE, [...SEVEN, 3, 3, 1, 1, 1]);
    expect(game.sheet(1).damage).toBe(8);
  });

  test.each([
    ['9 calls for no roll', [3, 3, 4], 'fighting'],
    ['11 is stood on 6', [4, 4, 4, 3, 3], 'fighting'],
    ['11 knocks out on 7', [4, 4, 4, 3, 4], 'down'],
    ['17 is stood on double 1', [6, 6, 6, 1, 1], 'fighting'],
  ])('of %s, however hurt he was (U12)', (_, dice, status) => {
    expect(shotWith([...SEVEN, ...dice], {}, 9).status).toBe(status);
  });

  test('that reaches his maximum is a coma, with no roll (U14)', () => {
    expect(shotWith([...SEVEN, 1, 1, 1], {}, 23).status).toBe('fighting');
    expect(shotWith([...SEVEN, 4, 4, 4], {}, 16).status).toBe('down');
  });
});

describe('at −5 (U13)', () => {
  function hurt(damage = 23) {
    const game = fight('0....1');
    game.set(0, { damage });
    return game;
  }

  test('an action needs a Moderate Endurance roll, which injury leaves alone', () => {
    const game = hurt();
    expect(game.plan(FIRE).gates[0].chance).toBeCloseTo(10 / 36, 9);
    game.play(FIRE, [2, 3, 2, 2, 1, 1, 1]);
    expect(game.sheet(1).damage).toBe(3);
  });

  test('failing loses the action, though moving took no roll', () => {
    const game = hurt();
    game.play(move(1, 0));
    game.play(FIRE, [3, 3]);
    expect([game.sheet(1).damage, game.battle().turn.soldier]).toEqual([0, 1]);
  });

  test('and not at −4', () => {
    expect(hurt(22).plan(FIRE).gates).toBeUndefined();
  });
});

describe('a dart (U17)', () => {
  const darted = (dice, physique) =>
    shotWith([...SEVEN, 1, 1, 1, ...dice], { 0: armed('dart-gun'), 1: skilled({ physique }) });

  test('stronger than his Endurance fells him, unless he makes a Hard roll', () => {
    expect(darted([2, 2], 4).status).toBe('down');
    expect(darted([1, 2], 4)).toMatchObject({ status: 'fighting', sickened: true });
  });

  test('as strong as his Endurance only sickens, with no roll', () => {
    expect(darted([], 5)).toMatchObject({ status: 'fighting', sickened: true });
  });

  test('that misses delivers nothing', () => {
    expect(shotWith([5, 5], { 0: armed('dart-gun') }).sickened).toBe(false);
  });

  test('that sickens is −2 on skill rolls', () => {
    const game = fight('0....1');
    game.set(0, { sickened: true });
    game.play(FIRE, [4, 4]);
    game.pass();
    game.play(FIRE, [...SEVEN, 1, 1, 1]);
    expect(game.sheet(1).damage).toBe(3);
  });
});
