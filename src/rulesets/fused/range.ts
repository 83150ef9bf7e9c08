import type { Ranging } from '../../battle/ruleset.ts';
import type { Soldier } from '../../battle/state.ts';
import type { Board } from '../../grid/board.ts';
import { rangingByIncrement } from '../d20/range.ts';
import { d4ShiftedUp } from '../quality/rules/dice.ts';
import type { Sheet } from './sheet.ts';

/** Each increment also shifts the range die of the nerve roll (F4). */
export function ranging(board: Board, soldier: Soldier<Sheet>): Ranging | null {
  return rangingByIncrement(board, soldier, (increments) => {
    const die = d4ShiftedUp(increments);
    return die === null ? ', no nerve roll' : `, range d${die}`;
  });
}
