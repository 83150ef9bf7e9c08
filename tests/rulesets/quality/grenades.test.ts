import { expect, test } from 'vitest';
import { at } from '../../table.ts';
import {
  armed,
  BOTCH,
  battle,
  FAIL,
  levels,
  lines,
  MAJOR,
  MINOR,
  order,
  sizes,
} from './playing.ts';

const EAST = 3;
const HARMLESS = [6, 1, 1];
const FAR = `0${'.'.repeat(44)}1`;
const thrower = (picture, rest = {}) =>
  battle(picture, { soldiers: { 0: { grenades: 2 } }, ...rest });
const burstOf = (events) => events.find(({ type }) => type === 'exploded').at;

test('a throw is a task against a d8, and the blast is 2 × d8 whatever the cover (Q37, Q15)', () => {
  const game = thrower('0....C1');
  const events = game.play(order('grenade', 6, 0), [...MINOR, 3, 4, 6, 8]);
  expect(sizes(events)).toEqual([8, 8, 8, 6, 8, 8, 8]);
  expect(game.sheet(1)).toMatchObject({ wounds: 3, suppression: 1 });
  expect(game.sheet(0)).toMatchObject({ grenades: 1, experience: {} });
  expect(game.refusal(order('grenade', 6, 0))).toBe('spent');
});

test('everyone within a square is suppressed, friends too, and a major throw earns one point', () => {
  const game = thrower('0...1.23', { friends: 2 });
  game.play(order('grenade', 5, 0), [...MAJOR, ...HARMLESS, ...HARMLESS]);
  expect([1, 2, 3].map((id) => game.sheet(id).suppression)).toEqual([1, 1, 0]);
  expect(game.sheet(0).experience).toEqual({ 'thrown-weapons': 1 });
});

test('a failure scatters d3 squares, and a botched throw jams nothing', () => {
  const game = thrower(FAR);
  const events = game.play(order('grenade', 5, 0), [...BOTCH, 2, EAST]);
  expect(sizes(events).slice(3)).toEqual([3, 8]);
  expect(lines(events).slice(1)).toEqual(['It scatters 2 squares', 'Direction 3: east']);
  expect([burstOf(events), game.sheet(0).jammed]).toEqual([at(7, 0), []]);
});

test('wounds lower the Physique that he throws with (Q17)', () => {
  const game = thrower(FAR);
  game.set(0, { wounds: 4 });
  expect(sizes(game.play(order('grenade', 5, 0), MINOR))).toEqual([4, 8, 8]);
});

test('an arm throws over two close bands (A10)', () => {
  const game = thrower(FAR);
  expect([16, 17].map((x) => game.refusal(order('grenade', x, 0)))).toEqual([
    undefined,
    'out-of-reach',
  ]);
});

test('a launcher reaches five close bands with Support Weapons, and can jam (Q12, Q6)', () => {
  const grenadier = {
    ...armed('grenade-launcher'),
    ...levels({ combat: 2, 'support-weapons': 4 }),
  };
  const game = battle(FAR, { soldiers: { 0: grenadier } });
  expect(game.refusal(order('launch', 31, 0))).toBe('out-of-reach');
  expect(sizes(game.play(order('launch', 30, 0), [...BOTCH, 1, EAST])).slice(0, 3)).toEqual([
    6, 10, 8,
  ]);
  expect(game.refusal(order('launch', 30, 0))).toBe('jammed');
});

test('a floating thrower drifts as Recoil 1 (B17)', () => {
  const game = thrower('..0...........1', { gravity: false });
  game.play(order('grenade', 7, 0), [...FAIL, 1, EAST]);
  expect(game.soldier(0).at).toEqual(at(1, 0));
});
