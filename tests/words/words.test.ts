import { expect, test } from 'vitest';
import { counted, countedOrNo, dollars, inWords } from '../../src/words/amounts.ts';
import { capitalised, idAsLabel, listed } from '../../src/words/phrases.ts';

test.each([
  [counted(0, 'day'), '0 days'],
  [counted(1, 'die', 'dice'), '1 die'],
  [counted(3, 'die', 'dice'), '3 dice'],
  [countedOrNo(0, 'wound'), 'no wounds'],
  [countedOrNo(1, 'wound'), '1 wound'],
  [inWords(4), 'four'],
  [inWords(12), '12'],
  [dollars(12_500), '$12,500'],
  [listed([1, 5, 8]), '1, 5 and 8'],
  [listed([]), ''],
  [capitalised('zero-g maps'), 'Zero-g maps'],
  [idAsLabel('heavy-armour'), 'Heavy armour'],
])('"%s" reads as "%s"', (written, expected) => {
  expect(written).toBe(expected);
});
