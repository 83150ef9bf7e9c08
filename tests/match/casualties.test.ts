import { expect, test } from 'vitest';
import { casualtiesOf } from '../../src/battle/casualties.ts';
import { at, burst, MISS, table } from '../table.ts';

const casualties = (game, events) => casualtiesOf(events, game.battle().soldiers);

test('a soldier whom his own shot throws off the map is lost to his own drift', () => {
  const game = table('~0...1', { gravity: false, under: ':' });
  const events = game.play(burst(1), MISS);
  expect(casualties(game, events)).toEqual({ fielded: 2, lost: 1, lostToOwnDrift: 1 });
});

test('so is one whom momentum carries off a turn later', () => {
  const game = table('0...~~1~', { gravity: false });
  game.set(1, {}, { velocity: at(3, 0) });
  const events = game.pass();
  expect(casualties(game, events)).toEqual({ fielded: 2, lost: 1, lostToOwnDrift: 1 });
});

test('one who was felled before he slid off is not', () => {
  const game = table('0...~~1~', { gravity: false });
  game.set(1, {}, { velocity: at(3, 0) });
  const felled = { type: 'statusChanged', soldier: 1, status: 'down', text: 'falls', rule: 'F5' };
  const events = [felled, ...game.pass()];
  expect(casualties(game, events)).toEqual({ fielded: 2, lost: 1, lostToOwnDrift: 0 });
});

test('nor is one in open space when gravity comes on', () => {
  const switches = [{ label: 'Spin up', gravity: true, round: 2 }];
  const game = table('0..~..1', { gravity: false, switches });
  game.set(1, {}, { at: at(3, 0) });
  const events = [...game.pass(), ...game.pass()];
  expect(game.soldier(1).status).toBe('adrift');
  expect(casualties(game, events)).toEqual({ fielded: 2, lost: 1, lostToOwnDrift: 0 });
});
