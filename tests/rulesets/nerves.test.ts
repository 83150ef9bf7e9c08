import { describe, expect, test } from 'vitest';
import { at, MISS, move, shot, TORSO, table } from '../table.ts';

const RALLY = { action: 'rally' };
const KILL = [20, TORSO, 8, 1];

function suppressed(picture: string, suppression: number, options = {}) {
  const game = table(picture, options);
  game.set(0, { suppression });
  return game;
}

describe('a suppressed soldier (Q19)', () => {
  test('cannot fire, rallies only in cover, and moves only to cover', () => {
    const game = suppressed('0..C....1 .........', 1);
    expect([shot(1), RALLY, move(0, 1)].map(game.refusal)).toEqual([
      'suppressed',
      'no-cover',
      'suppressed',
    ]);
    game.play(move(2, 0));
    expect(game.refusal(RALLY)).toBeUndefined();
  });

  test.each([
    [3, 3],
    [4, 2],
    [7, 1],
  ])('who rolls %i against Leadership 3 is left with %i of 3 (Q21)', (face, left) => {
    const game = suppressed('0C...1', 3);
    game.play(RALLY, [face]);
    expect(game.sheet(0).suppression).toBe(left);
  });

  test('may rally with his move and then fire, or try again (F6)', () => {
    const lucky = suppressed('0C...1', 1);
    lucky.play(RALLY, [4]);
    expect(lucky.battle().turn).toMatchObject({ soldier: 0, movePoints: 0 });
    expect(lucky.refusal(shot(1))).toBeUndefined();
    const unlucky = suppressed('0C...1', 1);
    unlucky.play(RALLY, [1]);
    unlucky.play(RALLY, [1]);
    expect(unlucky.battle().turn.soldier).toBe(1);
  });

  test('who is a hero acts on 3 or more, and otherwise loses the action (Q20)', () => {
    const roundsAfter = (dice) => {
      const game = suppressed('0....1', 1, { soldiers: { 0: { hero: true } } });
      game.play(shot(1), dice);
      expect(game.battle().turn.soldier).toBe(1);
      return game.sheet(0).guns[0].loaded;
    };
    expect([roundsAfter([3, ...MISS]), roundsAfter([2])]).toEqual([29, 30]);
  });
});

describe('morale', () => {
  test('Shaken, he must beat Leadership + 2 to end out of cover (Q22)', () => {
    const game = table('0C...1 ......');
    game.set(0, { moraleLost: 2 });
    game.play(move(2, 1), [5]);
    expect(game.soldier(0).at).toEqual(at(0, 0));
    expect(game.refusal(move(2, 1))).toBe('morale');
  });

  test('Broken, he goes no nearer, and fires only on those who fired at him (Q22)', () => {
    const game = table('0....1 .....2');
    game.set(0, { moraleLost: 3, firedOnBy: [2] });
    expect([move(1, 0), shot(1), shot(2)].map(game.refusal)).toEqual([
      'morale',
      'morale',
      undefined,
    ]);
  });

  test('Broken, he will not propel himself nearer either (A19)', () => {
    const game = table('..0....1', { gravity: false, under: ':' });
    game.set(0, { moraleLost: 3 });
    const propel = (x) => game.plan({ action: 'propel', at: at(x, 0) });
    expect(propel(3).refused).toBe('morale');
    expect(propel(1).gates).toMatchObject([{ rule: 'Q22', chance: 3 / 8 }]);
  });

  test.each([
    [false, 5, 0],
    [false, 4, 1],
    [true, 5, 1],
  ])('seeing a friend fall (hero: %s), a %i loses %i (Q23)', (hero, face, lost) => {
    const game = table('0....1 .....2', { soldiers: { 1: { hero } } });
    game.play(shot(1), [...KILL, face]);
    expect(game.sheet(2).moraleLost).toBe(lost);
  });

  test('lost while Broken is a rout, which counts as a loss (Q23, B22)', () => {
    const game = table('0....1 .....2');
    game.set(2, { suppression: 3 });
    game.play(shot(1), [...KILL, 1]);
    expect(game.soldier(2).status).toBe('routed');
    expect(game.battle().result).toEqual({ winner: 0, reason: 'rout' });
  });

  test('communicating rallies a friend in cover, or restores a level (Q24)', () => {
    const call = (sheet, dice) => {
      const game = table('0..... 1C...2', { friends: 2 });
      game.set(1, sheet);
      game.play({ action: 'communicate', target: 1 }, dice);
      return game.sheet(1);
    };
    expect(call({ suppression: 1 }, [4, 4]).suppression).toBe(0);
    expect(call({ suppression: 1 }, [3]).suppression).toBe(1);
    expect(call({ moraleLost: 2 }, [4]).moraleLost).toBe(1);
  });
});
