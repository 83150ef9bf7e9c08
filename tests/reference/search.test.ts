import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALIASES } from '../../src/reference/aliases.ts';
import { ENTRIES, TABLES } from '../../src/reference/index.ts';
import { rowsFound, search } from '../../src/reference/search.ts';
import { splitByWords, wordsOf } from '../../src/reference/words.ts';

const found = (sought: string, filters = {}) =>
  search({ words: wordsOf(sought), ruleset: null, tag: null, ...filters }).map(
    ({ number }) => number,
  );

test('no search finds every rule, in order', () => {
  expect(found(' ')).toEqual(ENTRIES.map(({ number }) => number));
});

test('a number finds its rule first, then those that cite it, and no longer number', () => {
  expect(found('f1')[0]).toBe('F1');
  expect(found('f1')).toContain('H20');
  expect(found('f1')).not.toContain('F11');
});

test('a title outranks the text, and every word must be there', () => {
  expect(found('rally').slice(0, 2)).toEqual(['Q21', 'F6']);
  expect(found('rally torpedo')).toEqual([]);
});

test('a word that is only in a table finds its rule, and picks its rows', () => {
  expect(found('gambling')).toEqual(['Q3']);
  const weapons = TABLES.find(({ title }) => title === 'Weapons');
  const names = (sought) => rowsFound(weapons, wordsOf(sought)).map(([name]) => name);
  expect(names('combat shotgun recoil')).toEqual(['Combat shotgun']);
  expect(names('recoil')).toHaveLength(weapons.rows.length);
});

test.each([
  ['ARMOR', 'armour'],
  ['maneuvering', 'manoeuvring'],
  ['maneuver', 'manoeuvre'],
  ['maneuvers', 'manoeuvre'],
  ['maneuv', 'manoeuv'],
  ['defense', 'defence'],
  ['center', 'centre'],
  ['neighbor', 'neighbour'],
  ['grenades', 'grenade'],
  ["ship's", 'ship’s'],
  ['d12x2', 'd12×2'],
  ['-6', '−6'],
])('%s finds what %s does', (typed, written) => {
  expect(found(written)).not.toEqual([]);
  expect(found(typed)).toEqual(found(written));
});

test('a ruleset keeps what its battles play, and a tag any rule with a part of it', () => {
  expect(found('rally', { ruleset: 'd20' })).toEqual([]);
  expect(found('rally', { ruleset: 'fused' })).toContain('Q21');
  expect(found('healing', { ruleset: 'd20' })).toContain('U16');
  expect(found('', { tag: 'A' })).toContain('H6');
  expect(found('', { tag: 'A' })).not.toContain('H8');
});

test.each([
  ['overwatch', 'H11'],
  ['ammo', 'H3'],
  ['line of sight', 'B6'],
  ['hp', 'H20'],
  ['grenade', 'H14'],
  ['supression', 'Q18'],
  ['amunnition', 'H3'],
])('“%s” finds %s near the top', (sought, number) => {
  expect(found(sought).slice(0, 3)).toContain(number);
});

test('every alias belongs to a rule', () => {
  expect(ENTRIES.map(({ number }) => number)).toEqual(expect.arrayContaining(Object.keys(ALIASES)));
});

test('a match is marked from the start of a word', () => {
  expect(splitByWords('Aim, or claim armour', wordsOf('aim armor'))).toEqual([
    '',
    'Aim',
    ', or claim ',
    'armour',
    '',
  ]);
});

test('whatever is typed is only text, and marking loses none of the rule', () => {
  const { text } = ENTRIES[0];
  const typing = fc.oneof(fc.string(), fc.string({ unit: 'binary' }));
  fc.assert(fc.property(typing, (typed) => splitByWords(text, wordsOf(typed)).join('') === text));
  expect(found('.*')).toEqual([]);
});
