import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { seededFaces } from '../../src/dice/generator.ts';

const SEEDS = Array.from({ length: 1000 }, (_, index) => index + 1);

/** Pearson's statistic against a fair die, in standard deviations above its mean. */
function skew(faces, sides) {
  const expected = faces.length / sides;
  const counts = Array(sides).fill(0);
  for (const face of faces) counts[face - 1]++;
  const statistic = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return (statistic - (sides - 1)) / Math.sqrt(2 * (sides - 1));
}

test.each([4, 6, 8, 10, 12, 20])('each roll of a d%i is fair across seeds in a row', (sides) => {
  const dice = SEEDS.map((seed) => seededFaces(seed));
  for (let roll = 0; roll < 100; roll++) {
    const faces = dice.map((die) => die(sides));
    expect(skew(faces, sides)).toBeLessThan(8);
  }
});

test.each([
  ['the next seed', (seed) => seededFaces(seed + 1)],
  ['another stream', (seed) => seededFaces(seed, 1)],
])('the rolls of a seed say nothing of those of %s', (_, other) => {
  const pairs = SEEDS.map((seed) => [seededFaces(seed), other(seed)]);
  for (let roll = 0; roll < 100; roll++) {
    const both = pairs.map(([first, second]) => (first(4) - 1) * 4 + second(4));
    expect(skew(both, 16)).toBeLessThan(8);
  }
});

// The largest size is there to have a quarter of its draws thrown back.
test.each([1, 2, 3, 6, 20, 100, 2 ** 30 + 1])(
  'a d%i shows what the library would draw',
  (sides) => {
    const faces = seededFaces(7);
    const generator = xoroshiro128plusFromState(faces.state());
    expect(SEEDS.map(() => faces(sides))).toEqual(SEEDS.map(() => uniformInt(generator, 1, sides)));
  },
);
