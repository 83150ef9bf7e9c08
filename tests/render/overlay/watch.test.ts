import { expect, test } from 'vitest';
import { coneSquares, withinCone } from '../../../src/grid/areas.ts';
import { allSquares, boardFromRows } from '../../../src/grid/board.ts';
import { distance } from '../../../src/grid/square.ts';
import { ahead, bearing, ORIGIN, turnBetween } from '../../../src/render/geometry.ts';
import { CONE_HALF_ANGLE, coneEdge } from '../../../src/render/overlay/cone.ts';

test('a cone is drawn as wide as the rules make it', () => {
  const covers = (angle: number) => withinCone(ORIGIN, { x: 1, y: 0 }, ahead(ORIGIN, angle, 10));
  expect(covers(CONE_HALF_ANGLE - 0.001)).toBe(true);
  expect(covers(CONE_HALF_ANGLE + 0.001)).toBe(false);
});

test('through a gap or past a pillar, the drawn cone reaches the covered squares and no others', () => {
  const rows = ['..#......', '..#......', '..#..#...', '.........', '..#......', '..#......'];
  const board = boardFromRows(rows, () => ({ gravity: true, air: true, light: true }));
  for (const origin of [
    { x: 1, y: 4 },
    { x: 0, y: 3 },
    { x: 8, y: 1 },
  ])
    for (const toward of [
      { x: 4, y: 1 },
      { x: 4, y: 3 },
    ]) {
      const squares = coneSquares(board, origin, toward);
      const edge = coneEdge({ origin, toward, squares }, board, 20);
      const isReached = (square) =>
        edge.some(
          (point) =>
            Math.abs(turnBetween(bearing(origin, point), bearing(origin, square))) < 1e-4 &&
            distance(origin, point) > distance(origin, square) - 1e-4,
        );
      const others = allSquares(board).filter((square) => distance(origin, square) > 0);
      expect(others.filter(isReached)).toEqual(squares);
    }
});
