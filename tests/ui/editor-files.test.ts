import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DEFAULT_SCENARIO, SCENARIOS } from '../../src/scenario/built-in.ts';
import { parseScenario } from '../../src/scenario/parse.ts';
import { blankDraft } from '../../src/ui/editor/draft/blank.ts';
import { verdictOn } from '../../src/ui/editor/draft/problems.ts';
import { salvage } from '../../src/ui/editor/draft/salvage.ts';
import { keepDraft, keptDrafts, lastDraft, takeUp } from '../../src/ui/editor/files/drafts.ts';

const FIXTURES = ['scenario-v1.json', 'scenario-v2.json'].map((name) =>
  parseScenario(JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8'))),
);

test.each([...SCENARIOS, ...FIXTURES])('$id opens whole, and is playable as it was', (scenario) => {
  const { draft, warnings } = salvage(JSON.parse(JSON.stringify(scenario)));
  expect([draft, warnings]).toEqual([scenario, []]);
  expect(verdictOn(draft).playable).toEqual(scenario);
});

test.each(SCENARIOS)('$id draws no warning', (scenario) => {
  expect(verdictOn(scenario).warnings).toEqual([]);
});

test('a malformed scenario loses only what is wrong, and each loss is told', () => {
  const written = structuredClone(DEFAULT_SCENARIO);
  const [first, , ...rest] = written.sides[0].soldiers;
  Object.assign(written, { name: '', constructor: 1, roundLimit: 900, map: ['.?.', '#'] });
  Object.assign(first, { armour: 'chain mail' });
  Object.assign(written.sides[0].soldiers[1], { at: null });
  const { draft, warnings } = salvage(written);
  expect(draft).toMatchObject({ name: 'New scenario', roundLimit: 200, map: ['...', '#~~'] });
  expect(draft.sides[0].soldiers).toEqual([{ ...first, armour: 'none' }, ...rest]);
  expect(draft.sides[1]).toEqual(DEFAULT_SCENARIO.sides[1]);
  for (const cause of [
    'name',
    'constructor',
    '200',
    'chain mail',
    'soldier 2',
    'glyphs',
    'Short rows',
  ])
    expect(warnings.join()).toContain(cause);
});

test.each([null, 7, [], {}])('%j opens as an empty room', (written) => {
  expect(salvage(written).draft.map).toEqual(blankDraft().map);
});

function storage() {
  return Object.create({
    getItem(name) {
      return this[name] ?? null;
    },
    setItem(name, text) {
      this[name] = text;
    },
  });
}

const named = (name) => ({ ...blankDraft(), name });
const keptNames = () =>
  keptDrafts()
    .map(({ draft }) => draft.name)
    .toSorted();

beforeEach(() => {
  vi.stubGlobal('localStorage', storage());
  vi.stubGlobal('sessionStorage', storage());
});
afterEach(() => vi.unstubAllGlobals());

test('two tabs that go on from one draft each keep their own', () => {
  const first = { key: 'first', base: '', draft: named('Shared') };
  const firstTab = sessionStorage;
  keepDraft(first);
  vi.stubGlobal('sessionStorage', storage());
  const second = takeUp(lastDraft());
  keepDraft({ ...second, draft: named('Second') });
  vi.stubGlobal('sessionStorage', firstTab);
  expect(lastDraft().draft.name).toBe('Shared');
  keepDraft({ ...first, draft: named('First') });
  keepDraft({ ...first, draft: named('First again') });
  expect(keptNames()).toEqual(['First again', 'Second']);
});

test('a draft of version 1 opens, and a damaged or later one is passed over and left alone', () => {
  const kept = { version: 1, slot: 'a', time: 1, base: '', draft: FIXTURES[1] };
  localStorage.setItem('third-law.draft.a', JSON.stringify(kept));
  localStorage.setItem('third-law.draft.b', JSON.stringify({ ...kept, slot: 'b', version: 2 }));
  localStorage.setItem('third-law.draft.c', '{"version');
  expect(keptDrafts()).toEqual([kept]);
  keepDraft(takeUp(lastDraft()));
  expect(Object.keys(localStorage)).toHaveLength(3);
});
