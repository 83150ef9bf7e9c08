import { expect, test } from 'vitest';
import { logged } from '../../src/ui/battle/log.ts';
import { table } from '../table.ts';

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
