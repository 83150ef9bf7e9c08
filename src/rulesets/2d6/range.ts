import { heldGun } from '../../battle/armed.ts';
import { increments } from '../../battle/ballistics.ts';
import type { Ranging } from '../../battle/ruleset.ts';
import { signed } from '../../dice/modifier.ts';
import { type Board, hasGravity } from '../../grid/board.ts';
import type { Fighter } from './sheet.ts';

/** What each range increment takes from his skill number (U32). */
export function ranging(board: Board, fighter: Fighter): Ranging | null {
  const weapon = heldGun(fighter)?.id;
  if (!weapon) return null;
  const zeroG = !hasGravity(board, fighter.at);
  return {
    rule: 'U32',
    effectAt: (squares) => `${signed(-increments({ weapon, squares, zeroG }))} to skill`,
  };
}
