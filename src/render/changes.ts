import { allSquares, type Board, type Conditions } from '../grid/board.ts';
import type { Square } from '../grid/square.ts';

/** Gravity, air or light that has come or gone. */
export interface Change {
  readonly condition: keyof Conditions;
  readonly on: boolean;
  readonly squares: readonly Square[];
}

const CONDITIONS = ['gravity', 'air', 'light'] as const;

/** What a switch did, which its event does not say. */
export function changesBetween(before: Board, after: Board): Change[] {
  return CONDITIONS.flatMap((condition) =>
    [false, true].map((on) => ({
      condition,
      on,
      squares: allSquares(after).filter(
        (_, index) => after[condition][index] === on && before[condition][index] !== on,
      ),
    })),
  ).filter(({ squares }) => squares.length > 0);
}
