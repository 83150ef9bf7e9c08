import { allSquares } from '../grid/board.ts';
import { plus, type Square } from '../grid/square.ts';
import type { Area } from './schema.ts';

export function squaresIn(area: Area): Square[] {
  return allSquares(area).map((square) => plus(square, area));
}

export function contains({ x, y, width, height }: Area, square: Square): boolean {
  return square.x >= x && square.x < x + width && square.y >= y && square.y < y + height;
}
