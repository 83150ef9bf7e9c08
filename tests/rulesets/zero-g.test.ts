import { describe, expect, test } from 'vitest';
import { recoilVector } from '../../src/grid/drift.ts';
import { at, burst, MISS, move, shot, table } from '../table.ts';

const RAILED = { gravity: false, under: ':' };
const WEIGHTLESS = { gravity: false };
/** A floating target throws a cover die too. */
const MISS_A_FLOATER = [...MISS, 1];

describe('recoil', () => {
  test('gives the squares of B15 along an axis', () => {
    const squares = [1, 2, 3, 4, 5, 6, 8].map((recoil) => recoilVector(at(-1, 0), recoil).x);
    expect(squares).toEqual([1, 2, 2, 3, 4, 5, 6]);
  });

  test.each([
    ['an anchored single shot', shot(1), 4],
    ['a single shot, letting go', shot(1, 'let-go'), 2],
    ['a burst, which no anchor holds', burst(1), 2],
  ])('after %s leaves him where the preview said', (_, command, x) => {
    const game = table('....0...1', RAILED);
    expect(game.plan(command).after.at).toEqual(at(x, 0));
    game.play(command, MISS);
    expect(game.soldier(0).at).toEqual(at(x, 0));
  });

  test('throws someone who has moved this turn (B14)', () => {
    const game = table('....0:..1', RAILED);
    game.play(move(5, 0));
    game.play(shot(1), MISS);
    expect(game.soldier(0).at).toEqual(at(3, 0));
  });

  test.each(['..#0...1', '..C0...1', '..20...1'])('is held by what is at his back: %s', (row) => {
    const game = table(row, WEIGHTLESS);
    game.play(burst(1), MISS_A_FLOATER);
    expect(game.soldier(0)).toMatchObject({ at: at(3, 0), velocity: at(0, 0) });
  });

  test('stops on entering gravity', () => {
    const zones = [{ x: 0, y: 0, width: 4, gravity: true }];
    const game = table('....0...1', { ...WEIGHTLESS, zones });
    game.play(burst(1), MISS_A_FLOATER);
    expect(game.soldier(0)).toMatchObject({ at: at(3, 0), velocity: at(0, 0) });
  });

  test('off the map leaves him adrift, and out of the battle (B19)', () => {
    const game = table('~0...1', RAILED);
    game.play(burst(1), MISS);
    expect(game.soldier(0).status).toBe('adrift');
    expect(game.battle().result).toEqual({ winner: 1, reason: 'rout' });
  });

  test('moves a reaction shot too', () => {
    const game = table('....0...1:', WEIGHTLESS);
    game.play({ action: 'hold', at: at(8, 0) });
    const events = game.play({ action: 'propel', at: at(9, 0) }, MISS_A_FLOATER);
    const drift = events.filter(({ soldier, manner }) => soldier === 0 && manner === 'drift');
    expect(drift.map(({ to }) => to)).toEqual([at(3, 0), at(2, 0)]);
  });
});

describe('moving without weight', () => {
  test('he crawls along handholds, then pushes off for the rest of his move (B16)', () => {
    const game = table('0::......:1', RAILED);
    game.play(move(5, 0));
    expect(game.soldier(0)).toMatchObject({ at: at(5, 0), velocity: at(5, 0) });
    expect(game.battle().turn.movePoints).toBe(0);
  });

  test('a floater can only throw something, and nobody lies prone (B17, B18)', () => {
    const game = table('...0....1', WEIGHTLESS);
    expect(game.refusal(move(4, 0))).toBe('floating');
    expect(game.refusal({ action: 'prone' })).toBeDefined();
    game.play({ action: 'propel', at: at(4, 0) });
    expect(game.soldier(0)).toMatchObject({ at: at(4, 0), velocity: at(1, 0) });
  });

  test('a floater has partial cover, except from a neighbour (F9)', () => {
    const cover = (row) => table(row, WEIGHTLESS).plan(shot(1)).prospects[0].breakdown().cover;
    expect([cover('...0.1'), cover('...01')]).toEqual(['Floating', 'No cover']);
  });
});

describe('momentum (F9)', () => {
  const sliding = (row: string, speed: number, dice: number[] = [], sheet = {}) => {
    const game = table(row, WEIGHTLESS);
    game.set(1, sheet, { velocity: at(speed, 0) });
    game.pass(dice);
    return game.soldier(1);
  };

  test('carries him at the start of his turn, and he keeps it', () => {
    expect(sliding('0.1......', 2)).toMatchObject({ at: at(4, 0), velocity: at(2, 0) });
  });

  test('gains from later recoil', () => {
    const game = table('......0...1', WEIGHTLESS);
    game.set(0, {}, { velocity: at(-1, 0) });
    game.play(shot(1), MISS_A_FLOATER);
    expect(game.soldier(0).velocity).toEqual(at(-3, 0));
  });

  test('ends at the first handhold if he beats a d6, and if he wants to', () => {
    expect(sliding('0.1:.....', 3, [5, 1, 4])).toMatchObject({ at: at(3, 0), velocity: at(0, 0) });
    expect(sliding('0.1:.....', 3, [4, 4, 4]).at).toEqual(at(5, 0));
    expect(sliding('0.1:.....', 3, [], { grabs: false }).at).toEqual(at(5, 0));
  });

  test('suppresses when he is stopped with 3 squares to go', () => {
    expect(sliding('0.1..#', 5, [], { grabs: false }).sheet.suppression).toBe(1);
    expect(sliding('0.1..#', 4, [], { grabs: false }).sheet.suppression).toBe(0);
  });

  test('keeps the fallen sliding', () => {
    const game = table('0.1..... 2.......', WEIGHTLESS);
    game.set(1, { mortal: 9 }, { velocity: at(2, 0), status: 'down' });
    game.pass();
    game.pass();
    expect(game.soldier(1).at).toEqual(at(4, 0));
  });
});
