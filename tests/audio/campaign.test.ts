import { expect, test } from 'vitest';
import { upshotOf } from '../../src/ui/sound/campaign.ts';
import { inPort, tried } from '../campaign/voyage.ts';

const before = inPort();

test.each([
  ['botch', 'failure'],
  ['fail', 'failure'],
  ['minor', 'success'],
  ['major', 'success'],
])('a task that comes to %s sounds like %s', (result, signal) => {
  const order = { type: 'task', task: 'gamble', hand: 0 };
  expect(upshotOf(order, before, tried(before, 'gamble', result))).toBe(signal);
});

test.each([
  ['refit', { money: before.money - 1 }, 'buy'],
  ['sell', { money: before.money + 1 }, 'sell'],
  ['advance', {}, 'level'],
  ['accept', { money: 0 }, 'depart'],
  ['depart', { fallen: [{}] }, 'memorial'],
  ['dismiss', {}, null],
])('%s that leaves %o sounds like %s', (type, change, signal) => {
  expect(upshotOf({ type }, before, { ...before, ...change })).toBe(signal);
});
