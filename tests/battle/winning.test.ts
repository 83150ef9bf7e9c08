import { describe, expect, test } from 'vitest';
import { decide, findPlayer } from '../../src/ai/index.ts';
import { lossesToRout } from '../../src/battle/objectives.ts';
import { move, TROOPER, table } from '../table.ts';

const GOAL = { label: 'Take it', place: 'It', needed: 2 };
const HOLD = { objectives: [{ ...GOAL, kind: 'hold', area: { x: 0, y: 0, width: 2 } }] };

test('a side routs at three quarters lost (B22)', () => {
  expect([1, 2, 4, 5, 8].map(lossesToRout)).toEqual([1, 2, 3, 4, 6]);
});

test('holding ground for the rounds needed wins', () => {
  const game = table('0...1', HOLD);
  for (let turn = 0; turn < 4; turn++) game.pass();
  expect(game.battle().result).toEqual({ winner: 0, reason: 'objective' });
  expect(() => game.pass()).toThrow('The battle is over');
});

test.each([
  ['hold', { ...GOAL, kind: 'hold', area: { x: 4, y: 0 } }],
  ['survive', { kind: 'survive', label: 'Last', side: 1, needed: 2 }],
])('a dead heat between holding and a second objective, to %s, is a draw (A3)', (_, second) => {
  const game = table('0...1', { objectives: [...HOLD.objectives, second] });
  for (let turn = 0; turn < 4; turn++) game.pass();
  expect(game.battle().result).toEqual({ winner: null, reason: 'objective' });
});

test('nobody scores contested ground, or while suppressed (A3)', () => {
  const contested = table('0...1', HOLD);
  contested.pass();
  contested.play(move(1, 0));
  contested.pass();
  const pinned = table('0...1', HOLD);
  pinned.set(0, { suppression: 1 });
  pinned.pass();
  pinned.pass();
  expect([contested, pinned].map((game) => game.battle().progress)).toEqual([[[0, 0]], [[0, 0]]]);
});

test('a major success at a console counts twice', () => {
  const game = table('0-..1', {
    objectives: [
      { ...GOAL, kind: 'console', area: { x: 1, y: 0 }, skill: 'computers', difficulty: 6 },
    ],
    soldiers: { 0: { levels: { ...TROOPER.levels, technical: 3, computers: 3 } } },
  });
  game.play({ action: 'work' }, [5, 5, 4]);
  expect(game.battle().result).toEqual({ winner: 0, reason: 'objective' });
});

test.each([
  [{}, 1],
  [HOLD, 0],
])('at the limit the leader wins, or else the side named', (mission, winner) => {
  const game = table('0...1', { ...mission, roundLimit: 1 });
  game.pass();
  game.pass();
  expect(game.battle().result).toEqual({ winner, reason: 'limit' });
});

describe('getting out (A22)', () => {
  const lock = { label: 'Get out', place: 'Lock', area: { x: 2, y: 0, height: 2 } };
  const exit = (needed) => ({ ...lock, kind: 'exit', sides: [0], needed });
  const rescue = { ...lock, kind: 'rescue', soldier: 'no. 1' };
  const field = (objective, rest = {}) =>
    table('0.....2 1.....3', { friends: 2, objectives: [objective], ...rest });
  const leave = (game, y) => [game.play(move(2, y)), game.pass()];

  test('he leaves as his turn ends, and is no loss', () => {
    const game = field(exit(2));
    game.play(move(2, 0));
    expect(game.soldier(0).status).toBe('fighting');
    game.pass();
    expect([game.soldier(0).status, game.battle().result]).toEqual(['escaped', null]);
    leave(game, 1);
    expect(game.battle().result).toEqual({ winner: 0, reason: 'objective' });
  });

  test('an enemy on the exit stays', () => {
    const game = field(exit(1));
    game.pass();
    game.pass();
    leave(game, 0);
    expect(game.soldier(2).status).toBe('fighting');
  });

  test('a side that leaves nobody behind, with too few out, is beaten', () => {
    const game = field(exit(2));
    game.set(1, {}, { status: 'down' });
    leave(game, 0);
    expect(game.battle().result).toEqual({ winner: 1, reason: 'rout' });
  });

  test('only the one to be brought out leaves, and wins by it', () => {
    const game = field(rescue);
    leave(game, 0);
    expect(game.soldier(0).status).toBe('fighting');
    leave(game, 1);
    expect(game.battle().result).toEqual({ winner: 0, reason: 'objective' });
  });

  test('losing him loses the battle', () => {
    const game = field(rescue);
    game.play(move(1, 0));
    game.set(1, {}, { status: 'down' });
    game.pass();
    expect(game.battle().result).toEqual({ winner: 1, reason: 'objective' });
  });

  test('lasting wins as the round ends', () => {
    const game = field({ kind: 'survive', label: 'Last', side: 0, needed: 2 });
    for (let turns = 0; turns < 7; turns++) game.pass();
    expect(game.battle().result).toBeNull();
    game.pass();
    expect(game.battle().result).toEqual({ winner: 0, reason: 'objective' });
  });

  test.each([
    [exit(3), '3 must get out, but Blue has 2'],
    [{ ...rescue, soldier: 'No. 7' }, 'unknown soldier "No. 7", did you mean'],
    [{ kind: 'survive', label: 'Last', side: 0, needed: 21 }, 'the round limit is 20'],
  ])('one that cannot be done is refused: %j', (objective, cause) => {
    expect(() => field(objective)).toThrow(cause);
  });

  test.each([exit(2), { ...rescue, soldier: 'No. 0' }])(
    'the AI makes for the $kind',
    (objective) => {
      const game = table('0..#..2 1..#..3', { friends: 2, objectives: [objective] });
      while (game.battle().turn?.soldier === 0)
        game.play(decide(findPlayer('normal'), game.ruleset, game.view(), 1));
      expect(game.soldier(0).status).toBe('escaped');
    },
  );
});
