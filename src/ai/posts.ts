import type { Objective } from '../battle/mission.ts';
import { type Board, canEnter, withinArmsReach } from '../grid/board.ts';
import { type Square, squaresAround } from '../grid/square.ts';

/** The squares from which a hand reaches one. */
export function squaresBeside(board: Board, square: Square): Square[] {
  return squaresAround(square, 1).filter((at) => withinArmsReach(board, at, square));
}

/** The squares from which an objective is held or worked. */
export function postsOf(board: Board, { kind, squares }: Objective): Square[] {
  const posts =
    kind === 'console' ? squares.flatMap((console) => squaresBeside(board, console)) : squares;
  return posts.filter((at) => canEnter(board, at));
}
