import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { definedRules } from '../../src/dice/rule.ts';
import { PUBLIC_RULES } from '../../src/lab/index.ts';
import { CITATIONS, citation } from '../../src/rulebook/index.ts';
import { shareOf } from '../../src/rulebook/scope.ts';
import { RULESETS } from '../../src/rulesets/index.ts';

const SOURCE = new URL('../../src/', import.meta.url);

/** Each rule number in the source, in a string, a comment or another rule's text. */
function citedNumbers() {
  return readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => {
      // The commands of a drawn path look like rule numbers.
      const text = readFileSync(new URL(file, SOURCE), 'utf8').replace(
        /(['"`])M ?[-\d$].*?\1/g,
        '',
      );
      return [...text.matchAll(/\b[ABFHQU][1-9]\d?\b/g)].map(([number]) => ({ file, number }));
    });
}

test('every rule that the source cites has an entry', () => {
  const cited = citedNumbers();
  expect(cited.length).toBeGreaterThan(CITATIONS.length);
  expect(cited.filter(({ number }) => !citation(number))).toEqual([]);
});

test('entries run page by page, in rising order, each once', () => {
  const places = CITATIONS.map(
    ({ number }) => 'BHQUFA'.indexOf(number[0]) * 100 + Number(number.slice(1)),
  );
  expect(places).toEqual([...new Set(places)].sort((a, b) => a - b));
});

test('a rule that mixes sources keeps them apart, and its own tag is among them', () => {
  expect(citation('H6').parts.map(({ tag }) => tag)).toEqual(['P', 'R', 'A']);
  expect(CITATIONS.filter(({ tag, parts }) => !parts.some((part) => part.tag === tag))).toEqual([]);
});

test('a tip fits on one line, and is for a rule that some battle plays whole', () => {
  const isUnfit = ({ number, tip }) =>
    tip.line.length > 120 || !RULESETS.some(({ id }) => shareOf(number, id) === 'whole');
  expect(CITATIONS.filter(({ tip }) => tip).filter(isUnfit)).toEqual([]);
});

test('the joins and our own rulings are tagged as added', () => {
  const ours = CITATIONS.filter(({ number }) => /^[AF]/.test(number));
  expect(new Set(ours.map(({ tag }) => tag))).toEqual(new Set(['A']));
});

test('an unknown number has no entry', () => {
  expect(citation('H7')?.title).toBe('Hitting');
  expect(citation('H99')).toBeUndefined();
});

test('no number of any page is left out', () => {
  const numbers = Object.entries({ B: 22, H: 25, Q: 37, U: 32, F: 12 }).flatMap(([page, last]) =>
    Array.from({ length: last }, (_, index) => `${page}${index + 1}`),
  );
  expect(numbers.filter((number) => !isExplained(number))).toEqual([]);
});

const playing = (number) => RULESETS.map(({ id }) => id).filter((id) => shareOf(number, id));

test('every rule is played under some ruleset', () => {
  expect(CITATIONS.filter(({ number }) => playing(number).length === 0)).toEqual([]);
});

test('healing is played under every ruleset, and each has one way of earning experience', () => {
  for (const number of ['H23', 'U14', 'U15', 'U16'])
    expect(playing(number)).toHaveLength(RULESETS.length);
  const taughtBy = (school) =>
    RULESETS.filter(({ career }) => career.school === school).map(({ id }) => id);
  for (const number of ['U18', 'U19', 'U20']) expect(playing(number)).toEqual(taughtBy('ticks'));
  expect(playing('Q36')).toEqual(taughtBy('points'));
});

test.each(RULESETS)(
  'whatever an action of $name cites is in play under it',
  ({ id, actions, primer }) => {
    expect([...actions, ...primer].filter(({ rule }) => !shareOf(rule, id))).toEqual([]);
  },
);

test('every rule that rolls dice, every action and every lesson has an entry', () => {
  const carriers = [
    ...definedRules().values(),
    ...RULESETS.flatMap(({ actions, primer }) => [...actions, ...primer]),
  ];
  expect(definedRules().size).toBeGreaterThan(PUBLIC_RULES.length);
  expect(carriers.filter((each) => !isExplained(each.number ?? each.rule))).toEqual([]);
});

function isExplained(number: string) {
  const { tag = '', title = '', text = '' } = citation(number) ?? {};
  return /^[PRA]$/.test(tag) && title.length > 0 && text.endsWith('.');
}

test('the page of readings lists every rule that is ours, in whole or in part', () => {
  const page = readFileSync(new URL('../../docs/readings.md', import.meta.url), 'utf8');
  const listed = [...page.matchAll(/^\| ([^|]+)/gm)].flatMap(([, cell]) => cell.trim().split(', '));
  const ours = CITATIONS.filter(({ parts }) => parts.some(({ tag }) => tag !== 'P'));
  expect(ours.map(({ number }) => number).filter((each) => !listed.includes(each))).toEqual([]);
});
