import { expect, test } from 'vitest';
import { spotFor } from '../../src/ui/hud/label-spot.ts';

const BOUNDS = { x: 0, y: 0, width: 1000, height: 1000 };
const figure = (x: number, y: number) => ({ x: x - 25, y: y - 25, width: 50, height: 50 });

test.each([
  ['above its square', [500, 500], [], [460, 449]],
  ['below, if a figure is above', [500, 500], [figure(550, 450)], [460, 531]],
  ['beside, between two figures', [500, 500], [figure(500, 450), figure(500, 550)], [531, 490]],
  ['below, at the top of the board', [500, 25], [], [460, 56]],
  ['inside the left edge', [25, 500], [], [0, 449]],
])('a label stands %s', (_, [x, y], others, corner) => {
  const wish = { centre: { x, y }, square: 50, width: 80, height: 20, prefers: 'above' } as const;
  const spot = spotFor(wish, [figure(x, y), ...others], BOUNDS);
  expect([spot.x, spot.y]).toEqual(corner);
});
