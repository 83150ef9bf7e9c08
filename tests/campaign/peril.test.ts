import { expect, test } from 'vitest';
import { dyingWithin } from '../../src/campaign/peril.ts';
import { inPort, ordered, withHand } from './voyage.ts';

const comatose = withHand(inPort(), 1, ({ health }) => ({
  health: { ...health, damage: 30, coma: 2 },
}));

test.each([
  [1, []],
  [2, [1]],
])('those said to die in a rest of %i days are those who do', (days, ids) => {
  const { fallen } = ordered(comatose, { type: 'rest', days, inHospital: false });
  expect(fallen.map(({ hand }) => hand.id)).toEqual(ids);
  expect(dyingWithin(comatose, days, 'none').map(({ id }) => id)).toEqual(ids);
});

test('no coma runs out in a hospital, whose surgeon operates at once', () => {
  expect(dyingWithin(comatose, 5, 'hospital')).toEqual([]);
});
