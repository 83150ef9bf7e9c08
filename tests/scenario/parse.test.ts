import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readScenario, ScenarioError } from '../../src/scenario/parse.ts';

const TEXT = readFileSync(new URL('../fixtures/scenario-v1.json', import.meta.url), 'utf8');
const read = (text: string) => readScenario(Buffer.from(text));

test('a version 1 file opens whole', () => {
  expect(read(TEXT)).toMatchObject(JSON.parse(TEXT));
});

test('a byte-order mark and Windows line ends change nothing', () => {
  expect(read(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`)).toEqual(read(TEXT));
});

test.each([
  ['"version": 1', '"version": 3', 'version 3 is newer'],
  ['third-law-scenario', 'something-else', 'not a scenario'],
  ['"roundLimit": 8,', '"roundLimit": 8', 'not valid JSON'],
  ['"roundLimit"', '"roundlimit"', 'roundLimit'],
  ['"carbine"', '"phaser"', 'sides[0].soldiers[0].weapons[0].id'],
  ['#.C..%', '#.X..%', 'map[1]: "X" at x 2 is not a terrain glyph'],
  ['#.C..%', '#.C.%', 'map[1]: 11 squares wide, but the first row is 12'],
  ['"x": 1, "y": 1', '"x": 2, "y": 1', 'Zoë starts at 2,1, which is crate'],
  ['"x": 1, "y": 3', '"x": 1, "y": 1', 'Ward starts at 1,1, and so does Zoë'],
  ['"x": 1, "y": 3', '"x": 1, "y": 30', 'off the map'],
  ['"x": 9, "y": 1', '"x": 8, "y": 1', 'must be a console'],
  ['###########~', '#'.repeat(129), 'the limit is 128 x 128'],
])('with %s as %s it is refused by name', (from, to, cause) => {
  expect(() => read(TEXT.replace(from, to))).toThrow(ScenarioError);
  expect(() => read(TEXT.replace(from, to))).toThrow(cause);
});

test('another encoding, or a file past the limit, is refused by name', () => {
  expect(() => readScenario(Buffer.from(TEXT, 'latin1'))).toThrow('save it as UTF-8');
  expect(() => readScenario(new Uint8Array(2 ** 24 + 1))).toThrow('limit of 16 MB');
});
