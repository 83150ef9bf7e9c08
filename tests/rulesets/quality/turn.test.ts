import { describe, expect, test } from 'vitest';
import { at, move } from '../../table.ts';
import { armed, battle, FAIL, fire, lines, order, sizes } from './playing.ts';

const LANE = '0..............1';
const IN_POSITION = { action: 'in-position' };
const whoseTurn = (game) => game.battle().turn.soldier;

describe('two actions (Q9)', () => {
  test('buy two moves of 6 points', () => {
    const game = battle(LANE);
    expect(game.refusal(move(7, 0))).toBe('out-of-reach');
    game.play(move(6, 0));
    game.play(move(12, 0));
    expect(whoseTurn(game)).toBe(1);
  });

  test('what is left of a move lasts until his next action (A12)', () => {
    const game = battle(LANE);
    game.play(move(2, 0));
    game.play(move(5, 0));
    expect(game.battle().turn).toMatchObject({ actions: 1, unspent: 1 });
    game.play(fire(1), FAIL);
    expect(whoseTurn(game)).toBe(1);
  });

  test('a weapon fires once, though he may then move or fire another', () => {
    const game = battle(LANE, { soldiers: { 0: armed('carbine', 'smg') } });
    game.play(fire(1), FAIL);
    expect([fire(1), move(6, 0)].map(game.refusal)).toEqual(['spent', undefined]);
    game.play({ action: 'swap' });
    game.play(fire(1), FAIL);
    expect(whoseTurn(game)).toBe(1);
  });

  test.each([
    [1, 2],
    [4, 8],
    [6, 10],
  ])('a combat move that rolls %i goes %i squares along a path of 10', (face, x) => {
    const game = battle(LANE);
    const events = game.play(order('combat-move', 10, 0), [face]);
    expect(lines(events)).toEqual([`${face} × 2 = ${2 * face} move points`]);
    expect(game.soldier(0).at).toEqual(at(x, 0));
    expect(game.battle().turn.unspent).toBeUndefined();
  });

  test('a rolled move stops short of a friend’s square (A12)', () => {
    const game = battle('0.1......2', { friends: 2 });
    game.play(order('combat-move', 6, 0), [1]);
    expect(game.soldier(0).at).toEqual(at(1, 0));
  });
});

describe('a move halted in fog (B9, A12)', () => {
  // In the dark he sees 3 squares, so the enemy shows when he reaches x = 4.
  const dark = (rest) => battle('0......1.... ............', { fog: true, light: false, ...rest });

  test('can be finished after his last action, and nothing else can be done', () => {
    const game = dark();
    game.play(IN_POSITION);
    game.play(move(6, 0));
    expect(game.soldier(0).at).toEqual(at(4, 0));
    expect([fire(1), order('evade', 3, 0), move(1, 0)].map(game.refusal)).toEqual([
      'spent',
      'spent',
      'out-of-reach',
    ]);
    game.play(move(2, 0));
    expect(whoseTurn(game)).toBe(1);
  });

  test('keeps the rest of what was rolled', () => {
    const game = dark();
    game.play(order('combat-move', 11, 0), [5]);
    expect(game.battle().turn).toMatchObject({ actions: 1, unspent: 6 });
  });

  test('pays for a push-off with the points that it kept (B16)', () => {
    const game = battle('::::::::.... 0::::::1.... ............ ............', {
      fog: true,
      light: false,
      gravity: false,
      under: ':',
    });
    game.play(move(6, 1));
    game.play(move(4, 3));
    expect(game.soldier(0).at).toEqual(at(4, 3));
    expect(game.battle().turn).toMatchObject({ soldier: 0, actions: 1 });
    expect(game.battle().turn.unspent).toBeUndefined();
  });
});

describe('zero g', () => {
  const railed = (soldier = {}) =>
    battle('....0.........1 ...............', {
      gravity: false,
      under: ':',
      soldiers: { 0: soldier },
    });

  test('firing anchored forbids every kind of move, recoil included (Q9)', () => {
    const game = railed({ grenades: 1 });
    game.play(fire(1), FAIL);
    expect(game.soldier(0).at).toEqual(at(4, 0));
    const moves = ['move', 'combat-move', 'evade', 'propel'].map((id) => order(id, 3, 0));
    for (const command of [...moves, order('grenade', 9, 0, 'let-go')]) {
      expect(game.refusal(command)).toBe('spent');
    }
    expect(game.refusal(order('grenade', 9, 0))).toBeUndefined();
  });

  test('letting go rides the recoil, and leaves him his other action (B14)', () => {
    const game = railed();
    game.play(fire(1, 'let-go'), FAIL);
    expect(game.soldier(0).at).toEqual(at(2, 0));
    expect([move(4, 0), IN_POSITION, order('propel', 3, 0)].map(game.refusal)).toEqual([
      'floating',
      'floating',
      undefined,
    ]);
  });

  test('firing at nothing is that weapon’s shot for the turn (B17)', () => {
    const game = railed();
    game.play(order('propel', 3, 0, 'gun'));
    expect(game.refusal(fire(1))).toBe('spent');
  });

  test('a rolled push-off leaves him floating where the roll runs out', () => {
    const game = railed();
    game.play(order('combat-move', 13, 0), [2]);
    expect(game.soldier(0).at).toEqual(at(8, 0));
    expect(game.refusal(move(9, 0))).toBe('floating');
  });
});

describe('evading (Q10)', () => {
  test('moves a d6, and rules out firing before or after', () => {
    const game = battle(LANE);
    expect(lines(game.play(order('evade', 6, 0), [1]))).toEqual(['1 move point']);
    expect([game.soldier(0).at, game.refusal(fire(1))]).toEqual([at(1, 0), 'spent']);
    const other = battle(LANE);
    other.play(fire(1), FAIL);
    expect(other.refusal(order('evade', 6, 0))).toBe('spent');
  });

  test.each([
    ['.', 8],
    ['c', 8],
    ['C', 10],
  ])('behind "%s" gives a d%i until his next turn', (glyph, die) => {
    const game = battle(`0.${glyph}...1`);
    game.play(order('evade', 1, 0), [1]);
    game.pass();
    expect(sizes(game.play(fire(0), [...FAIL, 1]))).toEqual([8, 8, 4, die]);
    game.pass();
    expect(game.sheet(0).evading).toBe(false);
  });
});

test.each([
  ['.', 4],
  ['c', 8],
  ['C', 12],
])('In Position behind "%s" is a d%i, until he moves (Q11)', (glyph, die) => {
  const game = battle(`.0${glyph}...1`);
  game.play(IN_POSITION);
  game.pass();
  expect(sizes(game.play(fire(0), [...FAIL, 1]))).toEqual([8, 8, 4, die]);
  game.pass();
  expect(game.sheet(0).inPosition).toBe(true);
  game.play(move(0, 0));
  expect(game.sheet(0).inPosition).toBe(false);
});
