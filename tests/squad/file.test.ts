import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FileError } from '../../src/files/error.ts';
import { openFile } from '../../src/match/open.ts';
import { pointsOf } from '../../src/roster/character.ts';
import {
  packSquad,
  parseDraft,
  parseSquad,
  unpackSquad,
  writeSquad,
} from '../../src/squad/file.ts';
import { priceOf } from '../../src/squad/squad.ts';
import { rifleman, squadOf } from './soldiers.ts';

const TEXT = readFileSync('tests/fixtures/squad-v1.json', 'utf8');
const open = (text: string) => openFile('mine.json', () => new TextEncoder().encode(text));
const { squad } = open(TEXT);

test('a file of version 1 opens', () => {
  expect(squad.soldiers.map((each) => pointsOf(each))).toEqual([148, 149]);
  expect([priceOf(squad), squad.soldiers[0].weapons[0].rounds]).toEqual([3290, 90]);
});

test('a squad survives a file and a link', () => {
  expect(open(writeSquad(squad))).toEqual({ kind: 'squad', squad });
  expect(unpackSquad(packSquad(squad))).toEqual(squad);
  expect(() => unpackSquad(packSquad(squad).slice(0, -9))).toThrow(FileError);
});

test('keys and fixed words may be typed in any case, with spaces for hyphens', () => {
  const typed = TEXT.replaceAll('"small-arms"', '"Small Arms"')
    .replace('"third-law-squad"', '"Third Law Squad"')
    .replace('"format"', '"FORMAT"')
    .replace('"language"', '"Language"');
  expect(open(`\uFEFF${typed}`).squad).toEqual(squad);
});

test.each([
  ['"version": 1', '"version": 2', 'version 2 is newer than this game reads (1)'],
  ['"budget"', '"budgte"', 'unknown key "budgte", did you mean "budget"?'],
  ['4000', '"lots"', 'budget: it must be a number, not "lots"'],
  ['4000', '3000', 'illegal squad: The gear costs $3,290'],
  ['"carbine"', '"carbin"', 'soldier 1 "Okoro", unknown weapon "carbin", did you mean "carbine"?'],
  ['"hero": true', '"damage": 3', 'unknown key "damage"'],
  ['"combat": 5', '"combat": 6', 'soldier 1 "Okoro", levels, combat: the limit is 5'],
  ['"combat": 3', '"combat": 4', 'illegal squad: Wójcik costs 163 points'],
  [
    '"language"',
    '"medical"',
    'unknown skill "medical": choose from language, scientific-field, driving',
  ],
  ['"flashlight"', '"underbarrel-shotgun", "underbarrel-launcher"', 'room for one underbarrel'],
])('%s as %s is refused by name', (from, to, cause) => {
  expect(() => open(TEXT.replace(from, to))).toThrow(cause);
});

test('work in progress is kept as a draft, and refused as a squad', () => {
  for (const draft of [{ ...squadOf(), name: '' }, squadOf(rifleman({ name: '', grenades: 20 }))]) {
    const data = JSON.parse(writeSquad(draft));
    expect(parseDraft(data)).toEqual(draft);
    expect(() => parseSquad(data)).toThrow('illegal squad');
  }
});
