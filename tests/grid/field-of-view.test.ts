import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coneSquares, withinCone } from '../../src/grid/areas.ts';
import { allSquares, boardFromRows, indexOf, traitsAt } from '../../src/grid/board.ts';
import { fieldOfView, surveys, vantageOn } from '../../src/grid/sight.ts';

/** A pinned looker does not lean, so this is the line from centre to centre (B6). */
const hasLine = (board, at, to) => vantageOn(board, { at, pinned: true }, to) !== null;

const RUNS = { seed: 1, numRuns: 150 };

/** From nearly open to a maze, and any shape, with some of it dark. */
const boards = fc
  .record({
    width: fc.integer({ min: 1, max: 26 }),
    height: fc.integer({ min: 1, max: 26 }),
    openness: fc.constantFrom(3, 8, 20, 60),
    darkFrom: fc.nat(40),
  })
  .chain(({ width, height, openness, darkFrom }) => {
    const glyph = fc.constantFrom(...`##%+OC${'.'.repeat(openness)}`);
    const row = fc.string({ unit: fc.noBias(glyph), minLength: width, maxLength: width });
    return fc
      .array(row, { minLength: height, maxLength: height })
      .map((rows) =>
        boardFromRows(rows, ({ x }) => ({ gravity: true, air: true, light: x < darkFrom })),
      );
  });

const squareOn = (board) => fc.constantFrom(...allSquares(board));

test('from every square, the field of view is what the line test passes, and is mutual', () => {
  const property = fc.property(boards, (dim) => {
    const board = { ...dim, light: dim.light.map(() => true) };
    const squares = allSquares(board);
    const fields = squares.map((at) => fieldOfView(board, [{ at, pinned: true }]));
    return squares.every((from, one) =>
      squares.every(
        (to, other) =>
          fields[one][other] === hasLine(board, from, to) &&
          fields[one][other] === fields[other][one],
      ),
    );
  });
  // Each board has thousands of pairs of squares.
  fc.assert(property, { ...RUNS, numRuns: 60 });
});

test('a squad sees what any of it surveys, leaning and in the dark', () => {
  const squads = boards.chain((board) => {
    const looker = fc.record({ at: squareOn(board), pinned: fc.boolean(), lit: fc.boolean() });
    return fc.tuple(fc.constant(board), fc.array(looker, { maxLength: 3 }));
  });
  const property = fc.property(squads, ([board, lookers]) => {
    expect(fieldOfView(board, lookers)).toEqual(
      allSquares(board).map((square) => lookers.some((each) => surveys(board, each, square))),
    );
  });
  fc.assert(property, RUNS);
});

test('a ray may graze corners on both sides, but not two that touch', () => {
  const seesCorner = (picture: string) => {
    const lit = () => ({ gravity: true, air: true, light: true });
    const board = boardFromRows(picture.split(' '), lit);
    const inSight = fieldOfView(board, [{ at: { x: 0, y: 0 }, pinned: true }]);
    return inSight[indexOf(board, { x: 6, y: 2 })];
  };
  expect(seesCorner('..#.... ....... ....#..')).toBe(true);
  expect(seesCorner('..#.... .#..... .......')).toBe(false);
});

test('a cone is the open squares in its angle that have a line, row by row', () => {
  const cones = boards.chain((board) =>
    fc.tuple(fc.constant(board), squareOn(board), squareOn(board)),
  );
  const property = fc.property(cones, ([board, origin, toward]) => {
    const isInCone = (square) =>
      withinCone(origin, toward, square) &&
      !traitsAt(board, square).opaque &&
      hasLine(board, origin, square);
    expect(coneSquares(board, origin, toward)).toEqual(allSquares(board).filter(isInCone));
  });
  fc.assert(property, RUNS);
});
