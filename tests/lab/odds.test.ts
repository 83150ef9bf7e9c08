import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { scriptedFaces, seededFaces } from '../../src/dice/generator.ts';
import { PUBLIC_RULES } from '../../src/lab/index.ts';

const known = readFileSync(new URL('./odds.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const ruleOf = (id) => PUBLIC_RULES.find((rule) => rule.id === id);

const KNOWN_IDS = [...new Set(known.map(({ rule }) => rule))];

test('every rule with a known answer is public', () => {
  expect(known).toHaveLength(179);
  expect(KNOWN_IDS.filter((id) => !ruleOf(id))).toEqual([]);
});

describe.each(KNOWN_IDS.map(ruleOf))('$id', (rule) => {
  const lines = known.filter((line) => line.rule === rule.id);

  test.each(lines)('matches the known answer for $input', ({ input, odds }) => {
    const ours = rule.odds(Object.entries(input));
    expect(Object.keys(ours).sort()).toEqual(Object.keys(odds).sort());
    for (const outcome in odds) expect(Math.abs(ours[outcome] - odds[outcome])).toBeLessThan(1e-9);
  });

  test('rolls each outcome as often as its odds say', () => {
    const { input, odds } = lines[0];
    const faces = seededFaces(1);
    const rolls = Array.from({ length: 4000 }, () =>
      String(rule.roll(Object.entries(input), faces).outcome),
    );
    expect(rolls.filter((outcome) => !(outcome in odds))).toEqual([]);
    for (const outcome in odds) {
      expect(
        Math.abs(rolls.filter((each) => each === outcome).length / rolls.length - odds[outcome]),
      ).toBeLessThan(0.035);
    }
  });
});

test('inputs are read as people type them', () => {
  const typed = [
    ['Weapon', ' SMG'],
    ['skill', '+3'],
    ['squares', '9'],
    ['quality', 'd8'],
    ['zerog', 'yes'],
  ];
  const clean = { weapon: 'smg', skill: 3, squares: 9, quality: 8, zeroG: true };
  expect(ruleOf('fused.shot').odds(typed)).toEqual(
    ruleOf('fused.shot').odds(Object.entries(clean)),
  );
});

test.each([
  ['quality.rally', [['quality', 8]], /leadership is missing/],
  [
    'quality.override',
    [['quality', 7]],
    /quality must be a die size: 0, 4, 6, 8, 10, 12, 20, not 7/,
  ],
  ['quality.override', [['quality', [8]]], /not \[8\]/],
  ['quality.override', [['quality', null]], /not null/],
  [
    'quality.override',
    [
      ['quality', 8],
      ['Quality', 6],
    ],
    /quality is given twice/,
  ],
  ['quality.override', [['constructor', 8]], /no input "constructor"/],
  [
    'd20.save',
    [
      ['bonus', 1.5],
      ['dc', 10],
    ],
    /bonus must be a whole number/,
  ],
  [
    'd20.drift',
    [
      ['weapon', 'smg'],
      ['dx', 0],
      ['dy', 0],
    ],
    /no direction/,
  ],
])('%s refuses %j by name', (id, given, message) => {
  expect(() => ruleOf(id).odds(given)).toThrow(message);
});

test('written dice are used in order, and must fit', () => {
  const shot = Object.entries({
    weapon: 'assault-rifle',
    skill: 3,
    squares: 5,
    quality: 8,
    armour: 'vest',
  });
  const roll = (...faces) => ruleOf('fused.shot').roll(shot, scriptedFaces(faces)).outcome;
  expect(roll(7, 12, 8)).toBe('mortal');
  expect(roll(7, 1, 2)).toBe('suppressed');
  expect(roll(6, 4, 4)).toBe('miss');
  expect(() => roll(7)).toThrow(/a d20 is needed/);
  expect(() => roll(6, 9, 1)).toThrow(/die 2 is a d8, which cannot show 9/);
});

test('a distance need not be whole: 55 ft ends between 8.3 and 8.4 squares', () => {
  const missAt = (squares) =>
    ruleOf('d20.shot').odds(Object.entries({ weapon: 'assault-rifle', skill: 3, squares })).miss;
  expect([missAt(8.3), missAt('8.4')]).toEqual([0.3, 0.35]);
});
