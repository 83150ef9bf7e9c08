import { expect, test } from 'vitest';
import type { Impact } from '../../../src/battle/events.ts';
import { boardFromRows } from '../../../src/grid/board.ts';
import { squareOf } from '../../../src/render/geometry.ts';
import { aimPoint, leansBetween } from '../../../src/render/lean.ts';
import { createScript } from '../../../src/render/motion/script.ts';
import { createTheatre } from '../../../src/render/motion/theatre.ts';
import { volleyOf } from '../../../src/render/motion/volley.ts';
import { at, fired, momentOf, PICTURE, struck, TARGET } from '../pictures.ts';

function landings(impact: Impact, picture = PICTURE) {
  const timing = { start: 0, rate: 1, reducedMotion: false };
  const script = createScript(createTheatre(picture), picture, [momentOf(struck(impact))], timing);
  return volleyOf(script, fired('carbine', 'burst'), at(1.5)).map((round) => squareOf(round.at));
}

test('rounds end where the dice said', () => {
  expect(landings('wound')).toEqual([TARGET.at, TARGET.at, TARGET.at]);
  expect(landings('cover')).toEqual([at(8), at(8), at(8)]);
});

test('a miss flies on to the wall behind', () => {
  expect(landings('miss').map(({ x }) => x)).toEqual([12, 12, 12]);
});

test('a target behind a corner is aimed at, and hit, where he leans out', () => {
  const rows = ['........#...#', '........#...#', '............#'];
  const board = boardFromRows(rows, () => ({ gravity: true, air: true, light: true }));
  expect(aimPoint(PICTURE.board, at(1, 0), at(9, 0))).toEqual(at(9, 0));
  expect(aimPoint(board, at(1), TARGET.at)).toEqual(at(9, 2));
  expect(leansBetween(board, TARGET.at, at(1))).toEqual([at(9, 2), at(1)]);
  expect(landings('wound', { ...PICTURE, board })).toEqual([at(9, 2), at(9, 2), at(9, 2)]);
});
