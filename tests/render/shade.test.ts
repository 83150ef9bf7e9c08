import { expect, test } from 'vitest';
import { boardFromRows } from '../../src/grid/board.ts';
import { shadeOf } from '../../src/render/shade.ts';

test('fog spares space and the walls of a seen room, and lies lightly on other walls', () => {
  const board = boardFromRows(['.#.#~'], () => ({ gravity: true, air: true, light: true }));
  expect(shadeOf(board, [true, false, false, false, false])).toEqual([0, 0, 1, 0.6, 0]);
});
