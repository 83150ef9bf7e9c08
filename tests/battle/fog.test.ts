import { expect, test } from 'vitest';
import { at, move, shot, table } from '../table.ts';

const FOG = { fog: true };
const ids = (soldiers) => soldiers.map(({ id }) => id);

test('a move halts when it reveals an enemy, with its points kept (B9)', () => {
  const game = table('0+.....1', FOG);
  expect(ids(game.view(0).soldiers)).toEqual([0]);
  game.play(move(4, 0));
  expect(game.soldier(0).at).toEqual(at(1, 0));
  expect(game.battle().turn.movePoints).toBe(4);
  expect(ids(game.view(0).soldiers)).toEqual([0, 1]);
});

test('a door stays open until a move point shuts it, and a lost enemy leaves a marker', () => {
  const game = table('0+.....1', FOG);
  game.play(move(1, 0));
  game.play(move(0, 0));
  game.play({ action: 'shut-door', at: at(1, 0) });
  expect(game.battle().turn.movePoints).toBe(2);
  game.pass();
  game.play(move(4, 0));
  expect(game.view(0).markers).toMatchObject([{ id: 1, at: at(7, 0) }]);
  expect(ids(game.view(0).soldiers)).toEqual([0]);
});

test('a shot at an unseen enemy is refused just as one at nobody is', () => {
  const game = table('0#1', FOG);
  expect(game.plan(shot(1))).toEqual(game.plan(shot(7)));
  expect(game.refusal(shot(1))).toBeDefined();
});

test('a side counts the turns that a lost enemy has had, and knows where it has been itself', () => {
  const game = table('0+.....1', FOG);
  game.play(move(1, 0));
  game.play(move(0, 0));
  game.play({ action: 'shut-door', at: at(1, 0) });
  expect(game.view(0).absences).toEqual({ 1: 0 });
  game.pass();
  game.play(move(4, 0));
  game.pass();
  expect(game.view(0).absences).toEqual({ 1: 1 });
  expect(game.view(1).trail).toEqual([[at(4, 0)], [at(7, 0)]]);
  game.play(move(1, 0));
  expect(game.view(0).absences).toEqual({});
});
