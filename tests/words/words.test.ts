import { expect, test } from 'vitest';
import { counted, countedOrNo, dollars, inWords, withFraction } from '../../src/words/amounts.ts';
import { capitalised, clausesOf, idAsLabel, listed } from '../../src/words/phrases.ts';

test.each([
  [counted(0, 'day'), '0 days'],
  [counted(1, 'die', 'dice'), '1 die'],
  [counted(3, 'die', 'dice'), '3 dice'],
  [countedOrNo(0, 'wound'), 'no wounds'],
  [countedOrNo(1, 'wound'), '1 wound'],
  [inWords(4), 'four'],
  [inWords(12), '12'],
  [dollars(12_500), '$12,500'],
  [withFraction(12), '12'],
  [withFraction(8.33), '8 1/3'],
  [withFraction(9.67), '9 2/3'],
  [withFraction(8.43), '8.43'],
  [withFraction(0.1), '1/10'],
  [withFraction(-1.5), '-1 1/2'],
  [clausesOf('58% to hit, mean 3.2').join('|'), '58% to hit,|mean\u00a03.2'],
  [listed([1, 5, 8]), '1, 5 and 8'],
  [listed([]), ''],
  [capitalised('zero-g maps'), 'Zero-g maps'],
  [idAsLabel('heavy-armour'), 'Heavy armour'],
])('"%s" reads as "%s"', (written, expected) => {
  expect(written).toBe(expected);
});
