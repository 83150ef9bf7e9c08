import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { definedRules } from '../../src/dice/rule.ts';
import { PUBLIC_RULES } from '../../src/lab/index.ts';
import { CITATIONS, citation } from '../../src/rulebook/index.ts';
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

test('an entry is three sentences at most', () => {
  expect(CITATIONS.filter(({ text }) => text.split('. ').length > 3)).toEqual([]);
});

test('the joins and our own rulings are tagged as added', () => {
  const ours = CITATIONS.filter(({ number }) => /^[AF]/.test(number));
  expect(new Set(ours.map(({ tag }) => tag))).toEqual(new Set(['A']));
});

test('an unknown number has no entry', () => {
  expect(citation('H7')?.title).toBe('Hitting');
  expect(citation('H99')).toBeUndefined();
});

const upTo = (page: string, first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => `${page}${first + index}`);

test('every rule of a ground battle has a tag, a title and an explanation', () => {
  const numbers = [
    ...upTo('B', 1, 22),
    ...upTo('H', 1, 22),
    ...upTo('H', 24, 25),
    ...upTo('Q', 1, 34),
    ...upTo('Q', 36, 37),
    ...upTo('U', 1, 14),
    ...['U17', 'U31', 'U32'],
    ...upTo('F', 1, 12),
  ];
  expect(numbers.filter((number) => !isExplained(number))).toEqual([]);
});

test('so has every rule that rolls dice, every action and every lesson', () => {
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
  const ours = CITATIONS.filter(({ tag, text }) => tag !== 'P' || /\b(our|we)\b/i.test(text));
  expect(ours.map(({ number }) => number).filter((each) => !listed.includes(each))).toEqual([]);
});
