import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blastSquares } from '../../src/grid/areas.ts';
import {
  allSquares,
  boardFromRows,
  indexOf,
  isHandhold,
  traitsAt,
  withTerrain,
} from '../../src/grid/board.ts';
import { reach, reachOne } from '../../src/grid/reach.ts';
import { fieldOfView, vantagesOf } from '../../src/grid/sight.ts';
import { same } from '../../src/grid/square.ts';
import { stepsFrom } from '../../src/grid/steps.ts';

const SIZE = 9;
const RUNS = { seed: 1, numRuns: 200 };

const square = fc.record({ x: fc.nat(SIZE - 1), y: fc.nat(SIZE - 1) });
/** Clutter gives handholds everywhere, so only an open board calls for push-offs. */
const rowsOf = (floors: number) => {
  const unit = fc.noBias(fc.constantFrom(...`,:#+C=~${'.'.repeat(floors)}`));
  const row = fc.string({ unit, minLength: SIZE, maxLength: SIZE });
  return fc.array(row, { minLength: SIZE, maxLength: SIZE });
};
const boards = fc
  .tuple(fc.constantFrom(9, 30).chain(rowsOf), fc.constantFrom(0, 0, 4, SIZE), fc.nat(2 * SIZE))
  .map(([rows, weighted, aired]) =>
    boardFromRows(rows, ({ x, y }) => ({ gravity: x < weighted, air: y < aired, light: true })),
  );

test('the route found to one square is the one found with all the others', () => {
  const gaits = fc.constantFrom(
    {},
    {},
    { needsAir: true },
    { powered: true },
    { powered: true, flies: true },
  );
  const pieces = fc.array(fc.tuple(square, fc.constantFrom('friend', 'enemy')), { maxLength: 5 });
  let pushes = 0;
  const property = fc.property(
    boards,
    square,
    fc.integer({ min: 2, max: 16 }),
    gaits,
    pieces,
    (board, from, halves, gait, others) => {
      const mover = {
        ...gait,
        pieceAt: (at) => others.find(([own]) => same(own, at))?.[1] ?? null,
      };
      const routes = reach(board, from, halves / 2, mover);
      pushes += [...routes.values()].filter(({ push }) => push).length;
      expect(allSquares(board).map((to) => reachOne(board, from, to, halves / 2, mover))).toEqual(
        allSquares(board).map((to) => routes.get(indexOf(board, to))),
      );
    },
  );
  fc.assert(property, { ...RUNS, numRuns: 400 });
  expect(pushes).toBeGreaterThan(100);
});

test('a changed board answers as one that was never any other', () => {
  const survey = (board) =>
    allSquares(board).map((at) => [
      traitsAt(board, at),
      isHandhold(board, at),
      stepsFrom(board, at),
      blastSquares(board, at),
      vantagesOf(board, { at, pinned: false }),
      fieldOfView(board, [{ at, pinned: true }]),
    ]);
  const terrain = fc.constantFrom('open-door', 'door', 'debris', 'crate');
  const property = fc.property(boards, square, terrain, (board, at, name) => {
    const before = JSON.stringify(survey(board));
    const changed = withTerrain(board, at, name);
    expect(JSON.stringify(survey(changed))).toBe(JSON.stringify(survey({ ...changed })));
    expect(JSON.stringify(survey(board))).toBe(before);
  });
  fc.assert(property, { ...RUNS, numRuns: 60 });
});
