import { allSquares, type Board, indexOf, onBoard, terrainAt, traitsAt } from '../grid/board.ts';
import { type Square, squaresAround } from '../grid/square.ts';

/** Walls keep more of their light, so that the plan of the place can still be read. */
const WALL_SHADE = 0.6;

/** How much fog lies on each square, row by row, from 0 to 1. */
export function shadeOf(board: Board, inSight: readonly boolean[]): number[] {
  const isSeenFloor = (square: Square): boolean =>
    onBoard(board, square) &&
    inSight[indexOf(board, square)] === true &&
    !traitsAt(board, square).opaque;
  return allSquares(board).map((square, index) => {
    if (inSight[index] || terrainAt(board, square) === 'space') return 0;
    if (!traitsAt(board, square).tall) return 1;
    return squaresAround(square, 1).some(isSeenFloor) ? 0 : WALL_SHADE;
  });
}
