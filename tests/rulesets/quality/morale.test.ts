import { describe, expect, test } from 'vitest';
import { at, move } from '../../table.ts';
import { battle, DROP, FAIL, fire, lines, MINOR, order } from './playing.ts';

const RALLY = { action: 'rally' };
const HERO = { soldiers: { 0: { hero: true } } };

function beset(picture, sheet, rest = {}) {
  const game = battle(picture, rest);
  game.set(0, sheet);
  return game;
}

test.each([
  [{ suppression: 1 }, '(2 of 3), and Shaken'],
  [{ suppression: 3 }, '(3 of 3), and Broken'],
  [{ moraleLost: 3 }, '(1 of 3), and Broken'],
])('one more suppression on %j is %s, and never a rout (Q18)', (sheet, text) => {
  const game = battle('0....1');
  game.set(1, sheet);
  expect(lines(game.play(fire(1), MINOR)).at(-1)).toBe(`is suppressed ${text}`);
  expect(game.soldier(1).status).toBe('fighting');
});

describe('a suppressed soldier (Q19)', () => {
  test('takes no offensive action', () => {
    const game = beset('01....', { suppression: 1 }, { soldiers: { 0: { grenades: 1 } } });
    const melee = { action: 'melee', target: 1 };
    for (const command of [fire(1), melee, order('grenade', 4, 0), { action: 'in-position' }]) {
      expect(game.refusal(command)).toBe('suppressed');
    }
  });

  test('moves to cover, even Broken and toward the enemy, and then rallies', () => {
    const game = beset('0..C....1 .........', { suppression: 3 });
    expect([RALLY, move(0, 1), order('combat-move', 0, 1)].map(game.refusal)).toEqual([
      'no-cover',
      'suppressed',
      'suppressed',
    ]);
    game.play(move(2, 0));
    expect(lines(game.play(RALLY, [7]))).toEqual([
      '7 beats 2 × Leadership 3: removes up to 2',
      'recovers a little, with 1 suppression left',
    ]);
    expect(game.battle().turn.soldier).toBe(1);
  });

  test('may rally with one action and fire with the other', () => {
    const game = beset('0C...1', { suppression: 1 });
    game.play(RALLY, [4]);
    game.play(fire(1), FAIL);
    expect(game.battle().turn.soldier).toBe(1);
  });

  test('heads for free cover when a friend has the nearest', () => {
    const game = beset(
      '..........01C....2 .................. .C................',
      { suppression: 1 },
      { friends: 2 },
    );
    expect([move(5, 1), move(13, 1)].map(game.refusal)).toEqual([undefined, 'suppressed']);
  });

  test('propels himself only if he is floating', () => {
    const refusal = (under) =>
      beset('..0....1', { suppression: 3 }, { gravity: false, under }).refusal(
        order('propel', 3, 0),
      );
    expect(['.', ':'].map(refusal)).toEqual([undefined, 'suppressed']);
  });
});

describe('a suppressed hero (Q20)', () => {
  test('loses one action on a 2, and may try the same shot again', () => {
    const game = beset('0....1', { suppression: 1 }, HERO);
    expect(lines(game.play(fire(1), [2]))).toEqual(['2, needs 3 or more: freezes', 'freezes']);
    game.play(fire(1), [3, ...MINOR]);
    expect([game.sheet(1).suppression, game.battle().turn.soldier]).toEqual([1, 1]);
  });

  test('rolls to rally or move in the open, but not to reach cover', () => {
    const game = beset('0..C....1 .........', { suppression: 1 }, HERO);
    expect(
      [RALLY, move(0, 1), move(2, 0)].map((each) => game.plan(each).gates?.[0].chance),
    ).toEqual([0.75, 0.75, undefined]);
  });

  test('who is Shaken by it rolls for both', () => {
    const game = beset('0C...1 ......', { suppression: 2 }, HERO);
    game.play(move(2, 1), [3, 6]);
    expect(game.soldier(0).at).toEqual(at(2, 1));
  });
});

test('a rally removes one suppression for each multiple of Leadership beaten (Q21)', () => {
  const left = (face) => {
    const game = beset(
      '0C...1',
      { suppression: 3 },
      { soldiers: { 0: { levels: { combat: 5 } } } },
    );
    game.play(RALLY, [face]);
    return game.sheet(0).suppression;
  };
  expect([3, 4, 6, 7, 9, 10].map(left)).toEqual([3, 2, 2, 1, 1, 0]);
});

describe('Shaken and Broken (Q22)', () => {
  test('a failed roll keeps him in cover for the turn, with both actions', () => {
    const game = beset('0C...1 ......', { moraleLost: 2 });
    expect(lines(game.play(order('combat-move', 2, 1), [5]))[0]).toBe(
      '5 does not beat Leadership 3 + 2',
    );
    expect(game.battle().turn.actions).toBe(2);
    expect([move(2, 1), order('evade', 2, 1), fire(1)].map(game.refusal)).toEqual([
      'morale',
      'morale',
      undefined,
    ]);
    game.pass();
    game.pass();
    game.play(move(2, 1), [6]);
    game.play(move(4, 1));
    expect(game.soldier(0).at).toEqual(at(4, 1));
  });

  test('Broken, he fires only on one who has fired at him, even if that missed', () => {
    const game = beset('0....1 .....2', { moraleLost: 3 });
    game.pass();
    game.play(fire(0), FAIL);
    game.pass();
    game.pass();
    expect([fire(1), fire(2)].map(game.refusal)).toEqual([undefined, 'morale']);
  });

  test.each(['move', 'combat-move', 'evade', 'propel'])(
    'Broken, he will not %s nearer an enemy',
    (action) => {
      const game = beset('..0....1', { moraleLost: 3 }, { gravity: false, under: ':' });
      expect(game.refusal(order(action, 3, 0))).toBe('morale');
      expect(game.plan(order(action, 1, 0)).gates).toMatchObject([
        { text: 'Broken: d8 must beat Leadership 3 + 2 to end out of cover', chance: 3 / 8 },
      ]);
    },
  );
});

describe('seeing a friend fall (Q23)', () => {
  test.each([
    [false, 5, 0],
    [false, 4, 1],
    [true, 5, 1],
    [true, 6, 0],
  ])('(hero: %s) a %i loses %i', (hero, face, lost) => {
    const game = battle('0....1 .....2', { soldiers: { 1: { hero } } });
    game.play(fire(1), [...DROP, face]);
    expect(game.sheet(2).moraleLost).toBe(lost);
  });

  test('is tested once a round, and only by those in sight', () => {
    const game = battle('0...2 1...3 ....4 ##### 5....', { friends: 2 });
    game.play(fire(2), [...DROP, 8, 1]);
    game.pass();
    game.play(fire(3), DROP);
    expect([4, 5].map((id) => game.sheet(id).moraleLost)).toEqual([1, 0]);
  });

  test('routs a soldier who is Broken, suppression included', () => {
    const game = battle('0....1 .....2');
    game.set(2, { suppression: 2, moraleLost: 1 });
    expect(lines(game.play(fire(1), [...DROP, 4])).at(-1)).toBe('routs, and leaves the fight');
    expect(game.battle().result).toEqual({ winner: 0, reason: 'rout' });
  });
});

test.each([
  ['C', [3], 1, 1],
  ['C', [4, 4], 0, 1],
  ['C', [4, 3], 1, 1],
  ['.', [4], 1, 0],
])(
  'a suppressed speaker calls a friend behind "%s" with %j (Q24)',
  (glyph, dice, suppression, moraleLost) => {
    const game = beset(`0..... 1${glyph}...2`, { suppression: 1 }, { friends: 2 });
    game.set(1, { suppression: 1, moraleLost: 1 });
    game.play({ action: 'communicate', target: 1 }, dice);
    expect(game.sheet(1)).toMatchObject({ suppression, moraleLost });
    expect(game.battle().turn.actions).toBe(1);
  },
);
