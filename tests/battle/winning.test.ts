import { expect, test } from 'vitest';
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
