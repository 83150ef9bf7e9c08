import type { Soldier, Watch } from '../../battle/state.ts';
import type { Board } from '../../grid/board.ts';
import { type LineOfFire, lineOfFire } from '../../grid/cover.ts';
import { distance, includes } from '../../grid/square.ts';

/** The line of fire to a soldier whom a held angle covers: on it, or in cover beside it (H11). */
export function lineAlong(
  board: Board,
  watch: Watch,
  owner: Soldier<unknown>,
  target: Soldier<unknown>,
): LineOfFire | null {
  if (!watch.squares.some((square) => distance(square, target.at) <= 1)) return null;
  const line = lineOfFire(board, owner, target);
  return line && (line.shelter || includes(watch.squares, target.at)) ? line : null;
}
