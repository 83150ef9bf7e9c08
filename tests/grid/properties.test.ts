import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blastSquares } from '../../src/grid/areas.ts';
import { allSquares, boardFromRows, isSolid } from '../../src/grid/board.ts';
import { fly } from '../../src/grid/drift.ts';
import { reach } from '../../src/grid/reach.ts';
import { squaresOf } from '../../src/grid/route.ts';
import { sightLine, vantageOn } from '../../src/grid/sight.ts';
import { plus } from '../../src/grid/square.ts';
import { bounce, scatter } from '../../src/grid/throw.ts';

/** A pinned looker does not lean, so this is the line from centre to centre (B6). */
const hasLine = (board, at, to) => vantageOn(board, { at, pinned: true }, to) !== null;

const SIZE = 9;
const RUNS = { seed: 1, numRuns: 200 };

const coordinate = fc.nat(SIZE - 1);
const square = fc.record({ x: coordinate, y: coordinate });
const glyphs = (from: string) =>
  fc.array(fc.constantFrom(...from), { minLength: SIZE * SIZE, maxLength: SIZE * SIZE });

function boardWith(glyphAt, gravity = true) {
  const rows = Array.from({ length: SIZE }, (_, y) =>
    Array.from({ length: SIZE }, (_, x) => glyphAt({ x, y })).join(''),
  );
  return boardFromRows(rows, () => ({ gravity, air: true, light: true }));
}

const turn = ({ x, y }) => ({ x: SIZE - 1 - y, y: x });
const mirror = ({ x, y }) => ({ x: SIZE - 1 - x, y });
const TURNS = [(s) => s, turn, (s) => turn(turn(s)), (s) => turn(turn(turn(s)))];
const SYMMETRIES = [...TURNS, ...TURNS.map((each) => (s) => mirror(each(s)))];

test('sight is mutual, and the same on a rotated or mirrored map', () => {
  const answers = new Set();
  const property = fc.property(
    glyphs('.......###%+OC'),
    square,
    fc.boolean(),
    fc.boolean(),
    (cells, from, isPinned, isOtherPinned) => {
      const glyphAt = ({ x, y }) => cells[y * SIZE + x];
      const plain = boardWith(glyphAt);
      for (const map of SYMMETRIES) {
        // Square s of this board is square map(s) of the plain one.
        const board = boardWith((s) => glyphAt(map(s)));
        if (isSolid(board, from)) continue;
        for (const to of allSquares(board).filter((s) => !isSolid(board, s))) {
          const [one, other] = [
            { at: from, pinned: isPinned },
            { at: to, pinned: isOtherPinned },
          ];
          const sees = [
            sightLine(board, one, other),
            sightLine(board, other, one),
            sightLine(plain, { ...one, at: map(from) }, { ...other, at: map(to) }),
          ].map(Boolean);
          answers.add(sees[0]);
          if (new Set(sees).size > 1) return false;
        }
      }
      return true;
    },
  );
  fc.assert(property, RUNS);
  expect(answers.size).toBe(2);
});

test('nothing slips through a diagonal of solids: walking, drifting, thrown or looking', () => {
  const offset = fc.integer({ min: -12, max: 12 });
  const property = fc.property(
    glyphs('........:,C='),
    fc.constantFrom(...'#%OCc=-'),
    fc.constantFrom(...SYMMETRIES),
    square,
    fc.record({ x: offset, y: offset }),
    fc.boolean(),
    (cells, solid, map, from, by, gravity) => {
      const sideOf = (s) => Math.sign(map(s).x - map(s).y);
      const isInside = ({ x, y }) => x >= 0 && y >= 0 && x < SIZE && y < SIZE;
      const isRim = ({ x, y }) => [x, y].some((each) => each === 0 || each === SIZE - 1);
      const board = boardWith((s) => {
        if (isRim(s)) return '#';
        return sideOf(s) === 0 ? solid : cells[s.y * SIZE + s.x];
      }, gravity);
      fc.pre(!isSolid(board, from));
      const reached = [
        ...[...reach(board, from, 12, { pieceAt: () => null }).values()].flatMap(squaresOf),
        ...fly(board, from, by, () => false).steps,
        bounce(board, from, plus(from, by)).end,
      ];
      const isTall = '#%O'.includes(solid);
      if (isTall || !gravity) reached.push(scatter(board, from, by));
      if (isTall) reached.push(...blastSquares(board, from).filter((s) => sideOf(s) !== 0));
      if ('#%'.includes(solid)) {
        reached.push(
          ...allSquares(board).filter((s) => !isSolid(board, s) && hasLine(board, from, s)),
        );
      }
      expect(reached.filter((s) => !isInside(s) || sideOf(s) !== sideOf(from))).toEqual([]);
    },
  );
  fc.assert(property, { ...RUNS, numRuns: 500 });
});
