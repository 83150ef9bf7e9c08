import type { Board } from '../../grid/board.ts';
import type { Distances } from '../../grid/distances.ts';
import type { Square } from '../../grid/square.ts';
import { stepsFrom } from '../../grid/steps.ts';
import { bestOf } from '../ranking.ts';

/** The squares that so many move points cross on the shortest way to a goal. */
export function descent(board: Board, from: Square, far: Distances, points: number): Square[] {
  const squares: Square[] = [];
  for (let at = from, left = points; far(at) > 0; ) {
    const step = bestOf(stepsFrom(board, at), ({ to, cost }) => -far(to) - cost);
    if (!step || step.cost > left) break;
    [at, left] = [step.to, left - step.cost];
    squares.push(at);
  }
  return squares;
}
