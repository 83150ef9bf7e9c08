import { describe, expect, test } from 'vitest';
import { at, move } from '../../table.ts';
import {
  armed,
  FIRE,
  FUMBLE,
  fight,
  PICK_UP,
  SEVEN,
  STRIKE,
  SWORDSMAN,
  skilled,
} from './fighters.ts';

const BACK = { ...FIRE, target: 0 };

function duel(first = {}, second = {}) {
  return fight('01', { 0: { ...SWORDSMAN, ...first }, 1: { ...SWORDSMAN, ...second } });
}

describe('a dodge (U7, U8)', () => {
  function dodging(dice) {
    const game = fight('0....1');
    game.pass();
    game.play({ action: 'dodge' });
    game.pass();
    game.play(FIRE, dice);
    return game;
  }

  test.each([
    ['is not rolled against a miss', [5, 5]],
    ['wins a tie', [...SEVEN, 2, 2]],
    ['stops even a critical on double 1', [1, 1, 1, 1]],
  ])('%s, and costs nothing', (_, dice) => {
    const game = dodging(dice);
    expect([game.sheet(1).damage, game.refusal(BACK)]).toEqual([0, undefined]);
  });

  test('that passes by less costs his next attack, but not his move (A15)', () => {
    const game = dodging([...SEVEN, 2, 3, 2, 2, 2]);
    expect([game.sheet(1).damage, game.refusal(BACK)]).toEqual([5, 'spent']);
    game.play(move(4, 0));
    game.pass();
    game.pass();
    expect(game.refusal(BACK)).toBeUndefined();
  });

  test('that is fumbled drops nothing', () => {
    expect(dodging([...SEVEN, ...FUMBLE, 1, 1, 1]).sheet(1).guns).toHaveLength(1);
  });
});

describe('a standing order (U7)', () => {
  test('is free, and is at first to parry', () => {
    const game = fight('0....1');
    expect(game.refusal({ action: 'parry' })).toBe('pointless');
    game.play({ action: 'stand' });
    expect(game.battle().turn).toEqual({ soldier: 0, movePoints: 5, actions: 1 });
  });

  test('to parry does nothing against a shot, even from beside him', () => {
    const game = fight('01', { 1: SWORDSMAN });
    game.play(FIRE, [...SEVEN, 1, 1, 1]);
    expect(game.sheet(1)).toMatchObject({ damage: 5, offBalance: null });
  });

  test('to stand rolls nothing against a blow', () => {
    const game = duel();
    game.set(1, { guard: 'stand' });
    game.play(STRIKE, [...SEVEN, 1, 1]);
    expect(game.sheet(1).damage).toBe(7);
  });
});

describe('a parry (U7, U8)', () => {
  test.each([
    ['by less is hit, and loses no attack', [4, 4, 1, 1], [0, 7]],
    ['by as much stops the blow', [3, 4], [0, 0]],
    ['by 2 more only stops it', [2, 3], [0, 0]],
    ['by 3 more returns it', [2, 2, ...SEVEN, 5, 5, 1, 2], [8, 0]],
    ['by 3 more against a return earns none', [2, 2, 4, 5, 1, 2], [0, 0]],
  ])('that passes %s', (_, dice, damage) => {
    const game = duel();
    game.play(STRIKE, [...SEVEN, ...dice]);
    expect([game.sheet(0).damage, game.sheet(1).damage]).toEqual(damage);
    expect(game.refusal({ ...STRIKE, target: 0 })).toBeUndefined();
  });

  test('is made and returned with his hands if he is better with them (A15)', () => {
    const game = duel({}, skilled({ melee: 1, 'unarmed-combat': 3 }));
    game.play(STRIKE, [...SEVEN, 2, 2, ...SEVEN, 5, 5, 2]);
    expect(game.sheet(0).damage).toBe(5);
  });

  test('returned on a dodger who fails costs him his next turn’s attack', () => {
    const game = duel();
    game.play({ action: 'dodge' });
    game.play(STRIKE, [...SEVEN, 2, 2, ...SEVEN, 5, 5, 1, 1]);
    game.pass();
    expect(game.refusal(STRIKE)).toBe('spent');
  });

  test('has its return forecast', () => {
    const game = duel();
    game.set(0, { guard: 'stand' });
    // Attacks of 9, 8, 7, 6 and 5 are returned by parries of at most 6, 5, 4, 3 and 2.
    const returned = (4 * 15 + 5 * 10 + 6 * 6 + 5 * 3 + 4 * 1) / 36 ** 2;
    const { soldier, outcomes } = game.plan(STRIKE).prospects[1];
    const chanceOf = (...ids) =>
      outcomes.reduce((sum, { id, chance }) => sum + (ids.includes(id) ? chance : 0), 0);
    expect(soldier).toBe(0);
    expect(chanceOf('safe')).toBeCloseTo(1 - returned, 9);
    expect(chanceOf('hurt', 'out', 'coma')).toBeCloseTo((returned * 30) / 36, 9);
    game.set(1, { guard: 'dodge' });
    expect(game.plan(STRIKE).prospects).toHaveLength(1);
  });
});

describe('a critical parry (U4)', () => {
  test.each([
    [[3, 3], []],
    [[3, 4], ['sword']],
  ])('on %j leaves the attacker %j', (dice, kit) => {
    const game = duel();
    game.play(STRIKE, [2, 2, 1, 1, ...dice]);
    expect(game.sheet(0)).toMatchObject({ kit, mislaid: [] });
  });

  test('that breaks his sword leaves him to parry the return bare-handed, at SN 3', () => {
    const game = duel();
    game.play(STRIKE, [...SEVEN, 1, 1, 3, 3, 4, 5, 1, 2, 1, 1]);
    expect(game.sheet(0).damage).toBe(7);
  });

  test('breaks a bayonet, and not its gun', () => {
    const game = duel({ ...armed('carbine', 'bayonet'), kit: [] });
    game.play(STRIKE, [2, 2, 1, 1, 3, 3]);
    expect(game.sheet(0).guns).toMatchObject([{ id: 'carbine', mods: [] }]);
  });
});

describe('a fumble (U5, A15)', () => {
  test('drops a gun with its underbarrel, until an action picks both up', () => {
    const game = fight('0....1', { 0: armed('carbine', 'underbarrel-shotgun') });
    game.play(FIRE, FUMBLE);
    expect(game.refusal(PICK_UP)).toBe('unknown-action');
    game.pass();
    expect(game.refusal(FIRE)).toBe('unknown-action');
    game.play(PICK_UP);
    expect(game.sheet(0).guns.map(({ id }) => id)).toEqual(['carbine', 'combat-shotgun']);
    expect([game.sheet(0).mislaid, game.battle().turn.soldier]).toEqual([[], 1]);
  });

  test('leaves it where it fell, within reach of the next square only', () => {
    const game = fight('0....1');
    game.play(FIRE, FUMBLE);
    game.pass();
    game.play(move(2, 0));
    expect(game.refusal(PICK_UP)).toBe('out-of-reach');
    game.play(move(1, 0));
    expect(game.refusal(PICK_UP)).toBeUndefined();
  });

  test('of a parry drops the blade, and the blow lands', () => {
    const game = duel();
    game.play(STRIKE, [...SEVEN, ...FUMBLE, 1, 1]);
    const mislaid = [{ at: at(1, 0), blade: 'sword' }];
    expect(game.sheet(1)).toMatchObject({ damage: 7, kit: [], mislaid });
  });

  test('with a bayonet drops the gun', () => {
    const game = duel({ ...armed('carbine', 'bayonet'), kit: [] });
    game.play(STRIKE, FUMBLE);
    expect(game.sheet(0).guns).toEqual([]);
  });
});
