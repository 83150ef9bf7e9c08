import { expect, test } from 'vitest';
import { logged } from '../../src/ui/battle/log.ts';
import { LIGHT_WOUND, shot, table } from '../table.ts';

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
