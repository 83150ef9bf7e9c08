import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CITATIONS, citation } from '../../src/rulebook/index.ts';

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
      return [...text.matchAll(/\b[ABFHQ][1-9]\d?\b/g)].map(([number]) => ({ file, number }));
    });
}

test('every rule that the source cites has an entry', () => {
  const cited = citedNumbers();
  expect(cited.length).toBeGreaterThan(CITATIONS.length);
  expect(cited.filter(({ number }) => !citation(number))).toEqual([]);
});

test('entries run page by page, in rising order, each once', () => {
  const places = CITATIONS.map(
    ({ number }) => 'BHQFA'.indexOf(number[0]) * 100 + Number(number.slice(1)),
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
