import { expect, test } from 'vitest';
import { beliefsOf } from '../../src/ai/hard/beliefs.ts';
import { situationOf } from '../../src/battle/check.ts';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import { QUALITY } from '../../src/rulesets/quality/index.ts';
import { at, move, table } from '../table.ts';
import { goal, turnOf } from './turns.ts';

const total = (spread) => spread.reduce((sum, { chance }) => sum + chance, 0);
const farthest = ({ spread }) => Math.max(...spread.map(({ at: { x } }) => x));

test('certainty about a lost enemy fades, and spreads as far as he could have gone', () => {
  const game = table(`0+.1${'.'.repeat(20)}`, { fog: true });
  game.play(move(1, 0));
  game.play(move(0, 0));
  game.play({ action: 'shut-door', at: at(1, 0) });
  const beliefs = [0, 1, 2].map(() => {
    const [belief] = beliefsOf(FUSED, situationOf(game.view()));
    game.pass();
    game.pass();
    return belief;
  });
  const [fresh, older, oldest] = beliefs;
  expect(fresh).toMatchObject({ stays: 1, spread: [] });
  expect(older.stays).toBeLessThan(1);
  expect(oldest.stays).toBeLessThan(older.stays);
  expect([farthest(older), farthest(oldest)]).toEqual([9, 14]);
  for (const { stays, spread } of beliefs) expect(stays + total(spread)).toBeCloseTo(1);
});

test('nobody is suspected on ground in sight, and all who are unseen are somewhere', () => {
  const game = table('0...+..1.2', { fog: true });
  const [{ spread }] = beliefsOf(FUSED, situationOf(game.view()));
  expect(Math.min(...spread.map(({ at: { x } }) => x))).toBe(5);
  expect(total(spread)).toBeCloseTo(2);
});

test('enemies who have two moves a turn are expected sooner', () => {
  const expectedColumn = (ruleset) => {
    const corridor = `0${'.'.repeat(14)}+${'.'.repeat(20)}1`;
    const game = table(corridor, { ruleset, fog: true, ...goal('hold', at(18, 0)) });
    game.pass();
    game.pass();
    const [{ spread }] = beliefsOf(ruleset, situationOf(game.view()));
    return spread.reduce((sum, { at: { x }, chance }) => sum + x * chance, 0);
  };
  expect(expectedColumn(QUALITY)).toBeLessThan(expectedColumn(FUSED) - 1);
});

test.each([
  ['west', 1, 'east'],
  ['east', -1, 'west'],
])('having searched the %s room, it goes the other way', (_, onward) => {
  const game = table('....+...0...+.... ################# 1################', { fog: true });
  const door = at(8 - 4 * onward, 0);
  game.play(move(door.x, 0));
  game.pass();
  game.pass();
  game.play(move(door.x + onward, 0));
  game.play({ action: 'shut-door', at: door });
  game.play(move(8, 0));
  game.pass();
  game.pass();
  expect(Math.sign(turnOf(game).at(-1).plan.after.at.x - 8)).toBe(onward);
});
