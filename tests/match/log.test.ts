import { expect, test } from 'vitest';
import { logged } from '../../src/match/log.ts';
import { at, LIGHT_WOUND, shot, table } from '../table.ts';

const view = table('0..1.2', { fog: true }).view();
const logOf = (...news) =>
  news
    .map(([type, soldier], index) => ({ index, view, event: { type, side: 0, soldier } }))
    .reduce((log, sighting) => logged(log, sighting, ['Blue', 'Orange']), [])
    .map(({ subject, text }) => `${subject.name} ${text}`);

test('an enemy who is lost and at once seen again leaves no line', () => {
  expect(logOf(['lost', 1], ['spotted', 1])).toEqual([]);
  expect(logOf(['lost', 1], ['spotted', 2])).toEqual([
    'No. 1 is lost from sight',
    'No. 2 is spotted',
  ]);
});

test('a trip is one line, whoever is sighted on the way, unless he himself is lost', () => {
  const step = (x) => ({
    type: 'moved',
    soldier: 0,
    from: at(x, 0),
    to: at(x + 1, 0),
    manner: 'drift',
  });
  const told = (soldier) =>
    [step(0), { type: 'lost', side: 0, soldier }, step(1)]
      .reduce((log, event, index) => logged(log, { index, view, event }, ['Blue', 'Orange']), [])
      .map(({ text }) => text);
  expect(told(1)).toEqual(['is thrown back 4 m', 'is lost from sight']);
  expect(told(0)).toHaveLength(3);
});

test('a roll and what came of it lead to the lab, and later news does not', () => {
  const battle = table('0..1');
  const events = [
    ...battle.play(shot(1), LIGHT_WOUND),
    { type: 'noted', soldier: 1, note: { text: 'coughs', rule: 'B20' } },
  ];
  const log = events.reduce(
    (soFar, event, index) =>
      logged(soFar, { index, view: battle.view(), event }, ['Blue', 'Orange']),
    [],
  );
  const lines = log.map(({ text, roll }) => [text.split(' ')[0], roll?.question.rule, roll?.faces]);
  expect(lines).toEqual([
    ['fires', 'fused.shot', LIGHT_WOUND],
    ['takes', 'fused.shot', LIGHT_WOUND],
    ['is', 'fused.shot', LIGHT_WOUND],
    ['coughs', undefined, undefined],
  ]);
});
