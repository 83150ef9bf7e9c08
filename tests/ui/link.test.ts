import { expect, test } from 'vitest';
import { FileError } from '../../src/files/error.ts';
import { readLink } from '../../src/ui/link.ts';
import { linkTo } from '../../src/ui/link-to.ts';
import { readOverrides } from '../../src/ui/query.ts';

const LINK = '?scenario=spin-deck&ruleset=fused&seed=42&sides=human,normal';

test('a battle link names its battle, and overrides the settings', () => {
  const search = `${LINK}&speed=instant&renderer=webgl`;
  const { skirmish } = readLink(search);
  const overrides = readOverrides(new URLSearchParams(search));
  expect(skirmish).toMatchObject({ seed: 42, seats: ['human', 'normal'], fog: true });
  expect(overrides).toEqual({ speed: 'instant', renderer: 'webgl' });
  expect(linkTo(skirmish)).toBe(LINK);
});

test('a link can start a campaign, for a person against an AI', () => {
  expect(readLink('?scenario=Campaign&ruleset=2d6&seed=4&sides=human,hard')).toMatchObject({
    skirmish: null,
    charter: { ruleset: '2d6', seed: 4, opponent: 'hard' },
  });
  expect(() => readLink('?scenario=campaign&sides=human,human')).toThrow('person against an AI');
});

test('two people play in the open unless the link asks for fog', () => {
  const fogOf = (extra: string) => readLink(`?sides=human,human${extra}`).skirmish.fog;
  expect([fogOf(''), fogOf('&fog=on')]).toEqual([false, true]);
});

test('a link takes the scenario’s first ruleset, and carries optional rules', () => {
  const { skirmish } = readLink('?scenario=landing-pad&options=Short-Ranges&seed=1');
  expect(linkTo(skirmish)).toBe(
    '?scenario=landing-pad&ruleset=quality&options=short-ranges&seed=1&sides=human,normal',
  );
});

test.each(['human,hard', 'easy,human', 'hard,camp'])('sides=%s is followed, and kept', (sides) => {
  expect(linkTo(readLink(`?sides=${sides}`).skirmish)).toContain(`sides=${sides}`);
});

test('settings alone start no battle', () => {
  expect(readLink('?speed=fast').skirmish).toBeNull();
});

test.each([
  'scenario=moon',
  'ruleset=chess',
  'scenario=landing-pad&ruleset=d20',
  'ruleset=d20&options=short-ranges',
  'ruleset=quality&options=long-ranges',
  'seed=-1',
  'sides=human',
  'sides=human,hal',
])('%s is refused', (query) => expect(() => readLink(`?${query}`)).toThrow(FileError));

test('an unknown speed is refused', () => {
  expect(() => readOverrides(new URLSearchParams('speed=9'))).toThrow(FileError);
});

test('a link holds a scenario that is not built in, even one with a built-in id', () => {
  const { skirmish } = readLink(LINK);
  const own = { ...skirmish, scenario: { ...skirmish.scenario, name: 'Mine' } };
  const { search, hash } = new URL(linkTo(own), 'https://example.org');
  expect(readLink(search, hash).skirmish).toEqual(own);
  expect(readLink('', hash)).toMatchObject({ skirmish: null, shared: own.scenario });
  expect(() => readLink('', hash.slice(0, -40))).toThrow(FileError);
});

test('a random scenario comes from the link’s seed', () => {
  const mapOf = (seed: number) => readLink(`?scenario=random&seed=${seed}`).skirmish.scenario.map;
  expect(mapOf(1)).toEqual(mapOf(1));
  expect(mapOf(1)).not.toEqual(mapOf(2));
});
