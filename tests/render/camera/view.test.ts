import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Square } from '../../../src/grid/square.ts';
import {
  centreOf,
  clearArea,
  fitted,
  panned,
  revealing,
  snapped,
  squareUnder,
  toScreen,
  type View,
  zoomed,
} from '../../../src/render/camera/view.ts';

const VIEWPORT = {
  width: 1440,
  height: 900,
  ratio: 2,
  insets: { top: 80, right: 300, bottom: 120, left: 0 },
  board: { width: 24, height: 16 },
};
const SQUARES = fc.record({ x: fc.nat(23), y: fc.nat(15) });
const MIDDLE = centreOf(clearArea(VIEWPORT));
const CLOSE = zoomed(fitted(VIEWPORT), VIEWPORT, 3, MIDDLE);

function isClear(view: View, square: Square) {
  const { x, y } = toScreen(view, square);
  return x > 0 && x < 1140 && y > 80 && y < 780;
}

function forEverySquare(check: (square: Square) => void) {
  fc.assert(fc.property(SQUARES, check), { seed: 1 });
}

test('a fitted map is clear of the panels, and revealing leaves it alone', () => {
  const view = fitted(VIEWPORT);
  forEverySquare((square) => {
    expect(isClear(view, square)).toBe(true);
    expect(revealing(view, VIEWPORT, [square])).toEqual(view);
  });
});

test('a square is under its own point on screen', () => {
  forEverySquare((square) => {
    expect(squareUnder(CLOSE, toScreen(CLOSE, square))).toEqual(square);
  });
});

test('zooming holds the square under the pointer', () => {
  forEverySquare((square) => {
    const pointer = toScreen(fitted(VIEWPORT), square);
    const view = snapped(zoomed(fitted(VIEWPORT), VIEWPORT, 1.7, pointer), VIEWPORT.ratio);
    expect(squareUnder(view, pointer)).toEqual(square);
  });
});

test('of squares too far apart to show together, the last is revealed', () => {
  forEverySquare((square) => {
    expect(isClear(revealing(CLOSE, VIEWPORT, [{ x: 0, y: 0 }, square]), square)).toBe(true);
  });
});

test('the board cannot be dragged out of sight', () => {
  expect(panned(CLOSE, VIEWPORT, { x: 9999, y: 9999 })).toMatchObject(MIDDLE);
});
