import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { withPercents } from '../../src/dice/percent.ts';
import { COMPARISON, compare } from '../../src/lab/comparison.ts';
import { findRule, PUBLIC_RULES } from '../../src/lab/index.ts';
import { questionOf } from '../../src/lab/questions.ts';
import { csvOf } from '../../src/ui/lab/csv.ts';
import { answered, keysOf, picked, readForm, VIEW_KEYS } from '../../src/ui/lab/form.ts';
import { labLink } from '../../src/ui/lab/link.ts';
import { segmentsOf } from '../../src/ui/lab/segments.ts';
import { LAB_ROUTE, placeIn } from '../../src/ui/routes.ts';

const SHOT = findRule('fused.shot');
const formOf = (query: string, rule = SHOT) => readForm(rule, new URLSearchParams(query));

describe('a lab link', () => {
  test('with no inputs opens the example, and with some means what the command line would', () => {
    expect(formOf('view=curve').values).toMatchObject({ weapon: 'assault-rifle', armour: 'vest' });
    expect(formOf('weapon=smg').values).toMatchObject({ weapon: 'smg', skill: 3, armour: 'none' });
  });

  test('is read as people type it', () => {
    expect(formOf('WEAPON=SMG&skill=+2&quality=d10&zerog=yes&').values).toEqual(
      formOf('weapon=smg&skill=2&quality=10&zeroG=true').values,
    );
    expect(placeIn(LAB_ROUTE, '#/Lab/fused.shot/?skill=2').id).toBe('fused.shot');
  });

  test.each([
    ['fused.shot', 'skill=high', 'skill', 'must be a whole number from 0 to 20, not "high"'],
    ['fused.shot', 'skill=2&Skill=3', 'skill', 'given twice'],
    ['quality.shot', 'weapon=smg&squares=50', 'squares', 'beyond the last range band'],
    ['quality.damage', 'firepower=2&firepowerDie=8', 'firepower', 'not both'],
    ['d20.drift', 'dx=0&dy=0', 'dx', 'no direction'],
  ])('%s?%s has no odds, and a message on %s', (id, query, name, message) => {
    const [setup, { problems }] = answered(formOf(query, findRule(id)), findRule(id).setUp);
    expect([setup, problems]).toEqual([null, { [name]: expect.stringContaining(message) }]);
  });

  test.each(['armor', 'constructor', '__proto__'])(
    'with the stray key %s has no odds until it is left out',
    (key) => {
      const [setup, form] = answered(formOf(`${key}=vest&skill=2`), SHOT.setUp);
      expect([setup, form.strays]).toEqual([null, [[key, 'vest']]]);
      expect(Object.keys(keysOf(SHOT, form, { [key]: null }))).toEqual([
        'skill',
        'weapon',
        'squares',
        'quality',
      ]);
    },
  );

  test('keeps what is wrong with it while something else is changed', () => {
    expect(keysOf(SHOT, formOf('skill=high&armor=x&faces=99'), { aimed: true })).toMatchObject({
      skill: 'high',
      armor: 'x',
      faces: '99',
      aimed: true,
    });
  });

  test('names a view that there is not', () => {
    expect(picked(formOf('view=pie'), 'view', ['odds', 'curve'], 'odds')).toEqual({
      value: 'odds',
      problem: 'view must be one of odds, curve, not "pie"',
    });
  });

  test.each([...PUBLIC_RULES, COMPARISON])('brings back every state of $id', (rule) => {
    expect(Object.keys(rule.inputs).filter((name) => VIEW_KEYS.includes(name))).toEqual([]);
    const controls = Object.entries(rule.inputs).map(([name, { usual }]) => [
      name,
      fc.constantFrom(...(usual.length > 0 ? usual : ['', 'a&b=c #1 -2, at 50% +1'])),
    ]);
    const property = fc.property(fc.record(Object.fromEntries(controls)), (values) => {
      const { query } = placeIn(
        LAB_ROUTE,
        labLink(rule.id, keysOf(rule, formOf('', rule), values)),
      );
      expect(readForm(rule, query).values).toEqual({ ...values });
    });
    fc.assert(property, { seed: 1, numRuns: 10 });
  });
});

test.each([
  ['assault-rifle', 'vest', 11],
  ['smg', 'none', 4],
  ['carbine', 'vest', 7],
])('the lab rounds the odds of %s against %s as the preview does', (weapon, armour, squares) => {
  const shown = (outcomes) =>
    withPercents(outcomes, ({ harm }) => harm > 0).map((each) => `${each.label} ${each.shown}`);
  const duel = { ...COMPARISON.example, weapon, armour, squares, cover: 'barrier' };
  for (const { plan } of compare(Object.entries(duel))) {
    const [prospect] = plan.prospects;
    const { rule, input } = questionOf(prospect.breakdown().calls[0]);
    const distribution = findRule(rule).setUp(Object.entries(input)).distribution();
    expect(shown(segmentsOf(distribution)), rule).toEqual(shown(prospect.outcomes));
  }
});

describe('CSV', () => {
  const cellsOf = (rows) => Papa.parse(csvOf(rows).trimEnd(), { delimiter: ',' }).data;

  test('keeps numbers whole, and marks as text whatever could be a formula', () => {
    expect(
      cellsOf([['-2,0', -0.125, '=1+1', ' @SUM(A1)', '+1\n2', '\tx', 'a "b"', null, 'end']]),
    ).toEqual([["'-2,0", '-0.125', "'=1+1", "' @SUM(A1)", "'+1\n2", "'\tx", 'a "b"', '', 'end']]);
  });
});
