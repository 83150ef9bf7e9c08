import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sightings } from '../../src/battle/seeing.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { brawls, forEachStep } from '../brawls.ts';

test.each(RULESETS)('under $id, each side sees whom a look at every line would show', (ruleset) => {
  const examined = forEachStep(
    brawls(ruleset, { fog: fc.constant(true) }),
    30,
    ({ after, events }) => {
      for (const side of [0, 1]) {
        expect(after.intel[side].seen.toSorted((a, b) => a - b)).toEqual(sightings(after, side));
      }
      return events.some(({ type }) => type === 'spotted' || type === 'lost');
    },
  );
  expect(examined).toBeGreaterThan(20);
});
