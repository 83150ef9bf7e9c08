import { expect, test } from 'vitest';
import { allSquares, type Board, boardFromRows, withTerrain } from '../../src/grid/board.ts';
import { isPlanet } from '../../src/render/deck/survey.ts';
import { THEMES } from '../../src/render/deck/themes/index.ts';
import { tracksAt } from '../../src/render/deck/tracks.ts';
import { SETTINGS } from '../../src/scenario/look.ts';

test.each(['backdrop', 'floor', 'wall'] as const)('no two settings share a %s', (part) => {
  expect(new Set(SETTINGS.map((setting) => THEMES[setting][part])).size).toBe(SETTINGS.length);
});

test('planets have land, and nothing else has', () => {
  expect(SETTINGS.filter((setting) => THEMES[setting].land)).toEqual(SETTINGS.filter(isPlanet));
});

test.each(SETTINGS)('in %s, hard cover is steel and soft cover is cloth', (setting) => {
  const { stock, cloth } = THEMES[setting];
  const warmth = (colour: string): number =>
    Number.parseInt(colour.slice(1, 3), 16) - Number.parseInt(colour.slice(5, 7), 16);
  for (const steel of stock.steels) expect(warmth(steel)).toBeLessThan(0);
  expect(warmth(cloth)).toBeGreaterThan(30);
});

const TUNNEL = boardFromRows(
  ['##########', '#........#', '#...c....#', '#........#', '##########'],
  () => ({ gravity: true, air: true, light: false }),
);

function trackRows(board: Board): number[] {
  return allSquares(board)
    .filter((square) => tracksAt(board, square).across)
    .map(({ y }) => y);
}

test('one cart track runs down the middle of a tunnel, and a blast does not move it', () => {
  expect(trackRows(TUNNEL)).toEqual(Array(8).fill(2));
  expect(trackRows(withTerrain(TUNNEL, { x: 4, y: 2 }, 'debris'))).toEqual(trackRows(TUNNEL));
  expect(allSquares(TUNNEL).some((square) => tracksAt(TUNNEL, square).down)).toBe(false);
});
