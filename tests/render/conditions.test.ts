import { expect, test } from 'vitest';
import { allSquares, hasAir, withConditions } from '../../src/grid/board.ts';
import { stanceOf } from '../../src/render/motion/pieces.ts';
import { createTheatre } from '../../src/render/motion/theatre.ts';
import { beamsOf } from '../../src/render/overlay/beams.ts';
import { lacking } from '../../src/render/overlay/climate.ts';
import { veilsOf } from '../../src/render/veil.ts';
import { at, PICTURE, SHOOTER } from './pictures.ts';

const { board } = PICTURE;

test('clear, fogged, dark and both are four different veils, and dark needs no fog', () => {
  const dim = withConditions(board, [at(2, 0), at(3, 0)], { light: false });
  const veils = veilsOf(dim, [true, false, true, false]).slice(0, 4);
  expect(new Set(veils.map(([, , , opacity]) => opacity)).size).toBe(4);
  expect(veilsOf(dim, null)[3]).toEqual(veils[2]);
});

test('vacuum is marked only on a map that also has air', () => {
  expect(lacking(withConditions(board, [at(2)], { air: false }), hasAir)).toEqual([at(2)]);
  expect(lacking(withConditions(board, allSquares(board), { air: false }), hasAir)).toEqual([]);
});

test('only a lit flashlight has a beam, and a wall stops it', () => {
  const stances = [SHOOTER, { ...SHOOTER, at: at(10), lit: true }].map((figure) =>
    stanceOf(createTheatre(PICTURE), figure, 0),
  );
  const ends = beamsOf(board, stances).flatMap((beam) => beam.ends);
  expect(new Set(ends.map(({ x }) => Math.round(x)))).toEqual(new Set([12]));
});
