import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allSquares } from '../../../src/grid/board.ts';
import type { Point } from '../../../src/grid/square.ts';
import { outline } from '../../../src/render/overlay/outline.ts';

function drawn(...rows: string[]) {
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  return allSquares(size).filter(({ x, y }) => rows[y]?.[x] === '#');
}

/** Negative for a hole. */
function areaOf(loop: Point[]) {
  return loop.reduce((sum, { x, y }, index) => {
    const previous = loop.at(index - 1) ?? { x, y };
    return sum + (previous.x * y - x * previous.y) / 2;
  }, 0);
}

test.each([
  ['a block', ['###', '###'], [4]],
  ['an L', ['#.', '##'], [6]],
  ['a ring', ['###', '#.#', '###'], [4, 4]],
  ['squares that touch at a corner', ['#.', '.#'], [4, 4]],
])('the corners of %s', (_, rows, corners) => {
  expect(outline(drawn(...rows), 0).map((loop) => loop.length)).toEqual(corners);
});

test('an inset draws every side in', () => {
  expect(outline(drawn('##'), 0.25).map(areaOf)).toEqual([1.5 * 0.5]);
});

test('the loops enclose exactly the squares', () => {
  const regions = fc.subarray(allSquares({ width: 6, height: 6 }));
  const property = fc.property(regions, (squares) => {
    expect(outline(squares, 0).reduce((sum, loop) => sum + areaOf(loop), 0)).toBe(squares.length);
  });
  fc.assert(property, { seed: 1 });
});
