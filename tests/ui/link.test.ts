import { expect, test } from 'vitest';
import { LinkError, linkTo, readLink } from '../../src/ui/link.ts';

const LINK = '?scenario=spin-deck&ruleset=fused&seed=42&sides=human,normal';

test('a battle link names its battle, and overrides the settings', () => {
  const { skirmish, overrides } = readLink(`${LINK}&speed=instant&renderer=webgl`);
  expect(skirmish).toMatchObject({ seed: 42, seats: ['human', 'normal'], fog: true });
  expect(overrides).toEqual({ speed: 'instant', renderer: 'webgl' });
  expect(linkTo(skirmish)).toBe(LINK);
});

test('two people play in the open unless the link asks for fog', () => {
  const fogOf = (extra: string) => readLink(`?sides=human,human${extra}`).skirmish.fog;
  expect([fogOf(''), fogOf('&fog=on')]).toEqual([false, true]);
});

test('settings alone start no battle', () => {
  expect(readLink('?speed=fast').skirmish).toBeNull();
});

test.each([
  'scenario=moon',
  'ruleset=chess',
  'seed=-1',
  'sides=human',
  'sides=human,hal',
  'speed=9',
])('%s is refused', (query) => expect(() => readLink(`?${query}`)).toThrow(LinkError));
