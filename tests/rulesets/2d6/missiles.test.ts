import { describe, expect, test } from 'vitest';
import { at } from '../../table.ts';
import { armed, FIRE, FUMBLE, fight, KNIFE, SEVEN, skilled } from './fighters.ts';

const apart = (squares: number) => `0${'.'.repeat(squares - 1)}1`;
const needed = (plan) => plan.prospects[0].breakdown().rolls[0].headline;

describe('a shot (U32)', () => {
  test.each([
    ['0...=1', 9],
    ['0...c1', 9],
    ['0...C1', 7],
    [apart(8), 10],
    [apart(9), 9],
    [apart(17), 8],
  ])('across %s needs under %i', (picture, number) => {
    expect(needed(fight(picture).plan(FIRE))).toBe(`Hits under ${number}`);
  });

  test.each([
    ['assault-rifle', 5],
    ['laser-pistol', 3],
    ['bow', 6],
  ])(
    'from a %s deals %i on three 2s through a vest: only a bow adds Strength (U9)',
    (id, damage) => {
      const game = fight('0...1', { 0: armed(id) });
      game.play(FIRE, [...SEVEN, 2, 2, 2]);
      expect(game.sheet(1).damage).toBe(damage);
    },
  );

  test('uses no ammunition and no fire modes', () => {
    const game = fight('0...1', { 0: armed('lmg') });
    game.play(FIRE, [5, 5]);
    game.pass();
    expect(game.refusal(FIRE)).toBeUndefined();
    expect(game.refusal({ action: 'burst', target: 1 })).toBe('unknown-action');
  });
});

describe('a thrown knife (U9, A10)', () => {
  const thrower = (squares, rest = {}) =>
    fight(apart(squares), { 0: { kit: ['knife'] }, 1: { armour: 'none' } }, rest);

  test.each([
    [3, 10, 6],
    [4, 9, 4],
    [6, 9, 4],
    [7, 8, 3],
    [9, 8, 3],
  ])('at %i squares needs under %i, and deals %i on a 2', (squares, number, damage) => {
    const game = thrower(squares);
    expect(needed(game.plan(KNIFE))).toBe(`Hits under ${number}`);
    game.play(KNIFE, [...SEVEN, 2]);
    expect(game.sheet(1).damage).toBe(damage);
  });

  test('reaches 9 squares, or 18 in zero g (B12)', () => {
    expect(thrower(10).refusal(KNIFE)).toBe('out-of-reach');
    expect(thrower(18, { gravity: false }).refusal(KNIFE)).toBeUndefined();
  });

  test.each([
    [[5, 5], 3],
    [FUMBLE, 0],
  ])('on %j ends on square %i', (dice, x) => {
    const game = thrower(3);
    game.play(KNIFE, dice);
    expect(game.sheet(0)).toMatchObject({ kit: [], mislaid: [{ at: at(x, 0), blade: 'knife' }] });
  });

  test('does not pass an aperture, and a bayonet is not one (B4, A15)', () => {
    expect(fight('0.O1', { 0: { kit: ['knife'] } }).refusal(KNIFE)).toBe('no-line');
    expect(fight('0..1', { 0: armed('carbine', 'bayonet') }).refusal(KNIFE)).toBe('unknown-action');
  });
});

describe('a grenade (U32, A10)', () => {
  const THROW = { action: 'grenade', at: at(3, 0) };
  const armedWithOne = () => fight('0.C12...', { 0: { grenades: 1 } });
  const WEST = 7;

  test('deals 3d6 less armour to each who fails a Dodge, which costs no attack', () => {
    const game = armedWithOne();
    game.play(THROW, [4, 5, 3, 4, 3, 3, 3, 3, 3]);
    expect([game.sheet(1).damage, game.sheet(2).damage]).toEqual([6, 0]);
    expect([game.sheet(1).offBalance, game.sheet(0).grenades]).toEqual([null, 0]);
  });

  test('is not doubled by a critical', () => {
    const game = armedWithOne();
    game.play(THROW, [1, 1, 3, 4, 3, 3, 3, 3, 3]);
    expect(game.sheet(1).damage).toBe(6);
  });

  test('that fails scatters d3 squares, even on to the thrower', () => {
    const game = armedWithOne();
    const events = game.play(THROW, [5, 5, 2, WEST, 4, 4, 2, 3, 3]);
    expect(events.find(({ type }) => type === 'exploded').at).toEqual(at(1, 0));
    expect(game.sheet(0).damage).toBe(5);
  });

  test('is launched with Support Weapons, and a fumble drops the launcher', () => {
    const gunner = { ...armed('grenade-launcher'), ...skilled({ 'support-weapons': 1 }) };
    const game = fight('0...1....', { 0: gunner });
    const launch = { action: 'launch', at: at(4, 0) };
    expect(needed(game.plan(launch))).toBe('On target under 8');
    game.play(launch, [...FUMBLE, 2, WEST]);
    expect(game.sheet(0).guns).toEqual([]);
  });
});

test('a launcher’s flash is previewed (B10)', () => {
  const game = fight('0...1....', { 0: armed('grenade-launcher') });
  expect(game.plan({ action: 'launch', at: at(4, 0) }).after.flashed).toBe(true);
});

test('a flashlight goes out with the gun that he drops (A17)', () => {
  const game = fight('0.1', { 0: armed('carbine', 'flashlight') });
  game.play({ action: 'flashlight' });
  game.play(FIRE, FUMBLE);
  game.pass();
  expect(game.soldier(0).lit).toBe(false);
  expect(game.refusal({ action: 'flashlight' })).toBeDefined();
});

describe('in zero g (B12 to B15)', () => {
  const floating = (soldier) =>
    fight('......... ....0..1. .........', { 0: soldier }, { gravity: false });

  test.each([
    ['assault-rifle', [], 2],
    ['bow', [], 3],
    ['laser-pistol', [], 4],
    ['assault-rifle', ['recoilless'], 4],
  ])('a %s %j leaves him on square %i, where he stays', (id, mods, x) => {
    const game = floating(armed(id, ...mods));
    game.play(FIRE, [5, 5]);
    game.pass();
    expect(game.soldier(0)).toMatchObject({ at: at(x, 1), velocity: at(0, 0) });
  });

  test('a throw moves him as Recoil 1 (B17)', () => {
    const game = floating({ kit: ['knife'] });
    game.play(KNIFE, [5, 5]);
    expect(game.soldier(0).at).toEqual(at(3, 1));
  });

  test('an anchor holds him unless he lets go', () => {
    const landing = (options) =>
      fight('....0..1', {}, { gravity: false, under: ':' }).plan({ ...FIRE, options }).after.at.x;
    expect([landing([]), landing(['let-go'])]).toEqual([4, 2]);
  });
});
