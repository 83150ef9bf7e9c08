import { expect, test } from 'vitest';
import { percent, withPercents } from '../../src/dice/percent.ts';

const shown = (chances, firstCounted = chances.length) =>
  withPercents(
    chances.map((chance, place) => ({ chance, place })),
    ({ place }) => place >= firstCounted,
  ).map((each) => each.shown);

test('two halves do not both round up', () => {
  expect(shown([0.575, 0.425], 1)).toEqual(['57', '43']);
});

test('the point that thirds would lose is given back', () => {
  expect(shown([0.333, 0.334, 0.333])).toEqual(['33', '34', '33']);
});

test('only what is certain is 0 or 100', () => {
  expect(shown([0.998, 0.002, 0])).toEqual(['>99', '<1', '0']);
  expect(shown([1, 0])).toEqual(['100', '0']);
});

test('any split adds up, as do the counted outcomes, and none is a whole point out', () => {
  for (let first = 3; first < 60; first++) {
    for (let second = 3; second < 60; second += 7) {
      const chances = [first, 157 - first - second, 43, second].map((ways) => ways / 200);
      const points = shown(chances, 2).map(Number);
      expect(points[0] + points[1] + points[2] + points[3]).toBe(100);
      expect(String(points[2] + points[3])).toBe(percent(chances[2] + chances[3]));
      expect(points.every((each, place) => Math.abs(each - 100 * chances[place]) < 1)).toBe(true);
    }
  }
});
