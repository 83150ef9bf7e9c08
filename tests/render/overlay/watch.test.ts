import { expect, test } from 'vitest';
import { withinCone } from '../../../src/grid/areas.ts';
import { ahead, ORIGIN } from '../../../src/render/geometry.ts';
import { CONE_HALF_ANGLE } from '../../../src/render/overlay/watch.ts';

test('a cone is drawn as wide as the rules make it', () => {
  const covers = (angle: number) => withinCone(ORIGIN, { x: 1, y: 0 }, ahead(ORIGIN, angle, 10));
  expect(covers(CONE_HALF_ANGLE - 0.001)).toBe(true);
  expect(covers(CONE_HALF_ANGLE + 0.001)).toBe(false);
});
