import { type Armed, heldGun } from '../../battle/armed.ts';
import { increments } from '../../battle/ballistics.ts';
import type { Ranging } from '../../battle/ruleset.ts';
import type { Soldier } from '../../battle/state.ts';
import { signed } from '../../dice/modifier.ts';
import { type Board, hasGravity } from '../../grid/board.ts';

/** What each range increment does to the gun in his hands (H8). `more` adds a ruleset's own toll. */
export function rangingByIncrement(
  board: Board,
  soldier: Soldier<Armed>,
  more: (increments: number) => string = () => '',
): Ranging | null {
  const gun = heldGun(soldier);
  if (!gun) return null;
  const zeroG = !hasGravity(board, soldier.at);
  return {
    rule: 'H8',
    effectAt(squares) {
      const beyond = increments({ weapon: gun.id, squares, zeroG });
      return `${signed(-beyond)} to hit${more(beyond)}`;
    },
  };
}
