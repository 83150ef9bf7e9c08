import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FileError } from '../../src/files/error.ts';
import { jsonOf, textOf } from '../../src/files/text.ts';
import { D20 } from '../../src/rulesets/d20/index.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { QUALITY } from '../../src/rulesets/quality/index.ts';
import { deploy } from '../../src/scenario/deploy.ts';
import { parseScenario } from '../../src/scenario/parse.ts';
import { rulesetsOffered, whyNotOffered } from '../../src/scenario/rulesets.ts';

const TEXT = readFileSync(new URL('../fixtures/scenario-v1.json', import.meta.url), 'utf8');
const readScenario = (bytes) => parseScenario(jsonOf(textOf(bytes)));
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
  ['"roundLimit"', '"roundLimt"', 'unknown key "roundLimt", did you mean "roundLimit"?'],
  ['"roundLimit": 8,', '"roundLimit": 8, "Round limit": 9,', '"Round limit" is given twice'],
  ['"roundLimit": 8', '"roundLimit": "8"', 'roundLimit: it must be a number, not "8"'],
  ['"roundLimit": 8', '"roundLimit": 201', 'roundLimit: the limit is 200'],
  ['"roundLimit": 8,', '', 'roundLimit: it is missing'],
  [
    '"small-arms"',
    '"smal-arms"',
    'soldier 1 "Zoë", unknown skill "smal-arms", did you mean "small-arms"?',
  ],
  ['"kind": "hold"', '"kind": "held"', 'unknown kind "held", did you mean "hold"?'],
  ['"medkit"', '"kazoo"', 'unknown kit item "kazoo": choose from knife, sword'],
  [
    '"carbine"',
    '"carbin"',
    'side 1 "Boarders", soldier 1 "Zoë", unknown weapon "carbin", did you mean "carbine"?',
  ],
  ['#.C..%', '#.X..%', 'map row 2: "X" at 2,1 is not a terrain glyph'],
  ['#.C..%', '#.C.%', 'map row 2: 11 squares wide, but the first row is 12'],
  ['"x": 1, "y": 1', '"x": 2, "y": 1', 'Zoë starts at 2,1, which is crate'],
  ['"x": 1, "y": 3', '"x": 1, "y": 1', 'Ward starts at 1,1, and so does Zoë'],
  ['"x": 1, "y": 3', '"x": 1, "y": 30', 'off the map'],
  ['"x": 9, "y": 1', '"x": 8, "y": 1', 'must be a console'],
  ['###########~', '#'.repeat(129), 'the limit is 128 x 128'],
])('with %s as %s it is refused by name', (from, to, cause) => {
  expect(() => read(TEXT.replace(from, to))).toThrow(FileError);
  expect(() => read(TEXT.replace(from, to))).toThrow(cause);
});

test('keys and ids in another letter case, or with stray spaces, change nothing', () => {
  const typed = TEXT.replace('"carbine"', '" Carbine "')
    .replace('"small-arms"', '"Small Arms"')
    .replace('"roundLimit"', '"round_limit"')
    .replace('"hold"', '"HOLD"');
  expect(read(typed)).toEqual(read(TEXT));
});

test('a name that happens to spell an id keeps its own spelling', () => {
  expect(read(TEXT.replace('"Ward"', '"Carbine"')).sides[0].soldiers[1].name).toBe('Carbine');
});

test('another encoding, or a file past the limit, is refused by name', () => {
  expect(() => readScenario(Buffer.from(TEXT, 'latin1'))).toThrow('save it as UTF-8');
  expect(() => readScenario(new Uint8Array(2 ** 24 + 1))).toThrow('limit of 16 MB');
});

const V2 = readFileSync(new URL('../fixtures/scenario-v2.json', import.meta.url), 'utf8');

test('a version 2 file opens whole, with its packs counted as rounds', () => {
  expect(read(V2)).toMatchObject(JSON.parse(V2.replace('"packs": 2', '"rounds": 90')));
});

test('a soldier written on his side’s vehicle starts aboard it, and it faces as written', () => {
  const [driver, other, rover] = deploy(read(V2), QUALITY, true).soldiers;
  expect([driver.status, other.status]).toEqual(['aboard', 'fighting']);
  expect(rover).toMatchObject({ crew: [{ id: 0 }], facing: { x: 1, y: 0 } });
});

test('slots limit a version 2 soldier, and not one of version 1', () => {
  const laden = (text: string) =>
    text.replace('"id": "smg", "rounds": 60', '"id": "mmg", "rounds": 480');
  expect(read(laden(TEXT)).sides[1].soldiers[0].weapons[0].rounds).toBe(480);
  expect(() => read(laden(V2))).toThrow('Imre carries 15 slots of gear, and has room for 12');
});

test.each([
  [
    '"carbine"',
    '"smg"',
    'Ward: "underbarrel-launcher" fits a carbine or an assault rifle, not "smg"',
  ],
  ['"silencer"', '"underbarrel-shotgun"', 'room for one underbarrel'],
  ['"silencer"', '"bayonet", "bayonet"', '"bayonet" is fitted twice'],
  [', "underbarrel-launcher"', '', 'rounds for an underbarrel, and none fitted'],
  ['"packs": 2', '"packs": 2, "rounds": 9', 'give rounds or packs, not both'],
  ['"kind": "rover"', '"kind": "turret"', 'Mule starts at 2,2 with 1 aboard, but seats 0'],
  ['"x": 8, "y": 3', '"x": 2, "y": 2', 'Mule starts at 2,2, and so does Imre'],
  ['"x": 9, "y": 0', '"x": 2, "y": 2', 'Mule starts at 2,2, and so does Kite'],
  [', "round": 3', '', 'it needs a round or a console'],
  ['"air": false, "round"', '"round"', 'it sets none of'],
  ['"x": 0, "y": 0', '"x": 1, "y": 0', 'the square 1,0 must be a console'],
  ['"width": 2', '"width": 20', 'its area runs off the map'],
])('in version 2, with %s as %s it is refused by name', (from, to, cause) => {
  expect(() => read(V2.replace(from, to))).toThrow(cause);
});

test('vehicles rule out a ruleset that has none, though the file lists it', () => {
  const scenario = read(V2.replace('["quality"]', '["d20", "quality"]'));
  expect(rulesetsOffered(scenario, RULESETS)).toEqual([QUALITY]);
  expect(whyNotOffered(scenario, D20, RULESETS)).toBe(
    'motor-pool has vehicles, and d20 has no rules for them',
  );
});
