import { expect, test, vi } from 'vitest';
import { rememberingByFacts } from '../../src/memo/by-facts.ts';
import { remembering } from '../../src/memo/by-key.ts';
import { forgetAnswers, lasting } from '../../src/memo/lasting.ts';
import { perObject } from '../../src/memo/per-object.ts';

test('a store by key keeps even a null, until it is full', () => {
  const store = remembering(2);
  const work = vi.fn(() => null);
  for (const key of ['a', 'b', 'a', 'b']) store(key, work);
  expect(work).toHaveBeenCalledTimes(2);
  for (const key of ['c', 'a']) store(key, work);
  expect(work).toHaveBeenCalledTimes(4);
});

test('a store by facts tells apart those that hash alike', () => {
  const store = rememberingByFacts();
  const alike = [['smg'], ['sky'], [null], [false], [0], [0, 0]];
  for (const [place, facts] of alike.entries()) store(facts, () => place);
  expect(alike.map((facts) => store([...facts], () => 'again'))).toEqual([0, 1, 2, 3, 4, 5]);
});

test('a store per object answers once for each, however alike', () => {
  const copyOf = perObject((thing) => ({ ...thing }));
  const thing = {};
  expect(copyOf(thing)).toBe(copyOf(thing));
  expect(copyOf({})).not.toBe(copyOf(thing));
});

test('lasting stores work their answers out again once they are forgotten', () => {
  const [byKey, byFacts] = [lasting(remembering()), lasting(rememberingByFacts())];
  const ask = (answer) => [byKey('a', () => answer), byFacts(['a'], () => answer)];
  ask(1);
  expect(ask(2)).toEqual([1, 1]);
  forgetAnswers();
  expect(ask(3)).toEqual([3, 3]);
});
