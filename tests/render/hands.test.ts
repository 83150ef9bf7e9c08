import { expect, test } from 'vitest';
import { pinchOf, zoomOfWheel } from '../../src/render/camera/hands.ts';

const wheel = (deltaY, deltaMode = 0) => zoomOfWheel({ deltaY, deltaMode, ctrlKey: false });

test('a notch of the wheel zooms alike, whether it is reported in pixels or in lines', () => {
  expect(wheel(-99)).toBeCloseTo(1.17, 2);
  expect(wheel(-3, 1)).toBe(wheel(-99));
});

test('a flung wheel zooms no further than a firm turn', () => {
  expect(wheel(5000)).toBe(wheel(240));
});

test('fingers that spread to twice as far double the scale, about their middle', () => {
  expect(pinchOf({ x: 0, y: 0 }, { x: 100, y: 0 }, { x: 200, y: 0 })).toEqual({
    shift: { x: 50, y: 0 },
    factor: 2,
    middle: { x: 100, y: 0 },
  });
});
