import type { Ranging } from '../../../battle/ruleset.ts';
import type { Board } from '../../../grid/board.ts';
import { rangeDie } from '../rules/fire.ts';
import { readyWeapons } from './firearms.ts';
import type { Trooper } from './sheet.ts';
import { bandOf } from './shots.ts';

/** The range die of the weapon in his hands, or of a vehicle's gun (Q12). */
export function ranging(board: Board, shooter: Trooper): Ranging | null {
  const weapon = readyWeapons(shooter).find(({ guided }) => !guided);
  if (!weapon) return null;
  const band = bandOf(board, shooter, weapon);
  return {
    rule: 'Q12',
    effectAt(squares) {
      const die = rangeDie(squares, band);
      return die === null ? 'out of range' : `range d${die}`;
    },
  };
}
