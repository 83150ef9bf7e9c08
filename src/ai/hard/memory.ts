import type { Situation } from '../../battle/action.ts';
import { lookouts } from '../../battle/seeing.ts';
import { allSquares, type Board, canEnter, indexOf, onBoard } from '../../grid/board.ts';
import { perBoard } from '../../grid/per-board.ts';
import { fieldOfView, type Looker } from '../../grid/sight.ts';
import type { Square } from '../../grid/square.ts';
import { remembering } from '../../memo/by-key.ts';

/** A square out of sight. */
export interface Hideout {
  readonly at: Square;
  /** From near 0, for one that his side has only just looked over, to 1. */
  readonly staleness: number;
}

/** What the staleness of a square that was found empty grows by each round. */
const FADING = 0.11;
const MOST_SIGHTS_KEPT = 400;

export const standingRoomOf = perBoard((board): { readonly at: Square; readonly index: number }[] =>
  allSquares(board).flatMap((at, index) => (canEnter(board, at) ? { at, index } : [])),
);

const sightsOf = perBoard(() => remembering<readonly number[], number>(MOST_SIGHTS_KEPT));

/** The places on the board of the squares that a looker sees. */
export function sightOf(board: Board, looker: Looker): readonly number[] {
  const key = 4 * indexOf(board, looker.at) + (looker.pinned ? 2 : 0) + (looker.lit ? 1 : 0);
  return sightsOf(board)(key, () => {
    const sight: number[] = [];
    fieldOfView(board, [looker]).forEach((isSeen, index) => {
      if (isSeen) sight.push(index);
    });
    return sight;
  });
}

/** Where his side cannot see. Ground that it has lately looked over is the less likely. */
export function hideoutsOf({ view, soldier }: Situation): Hideout[] {
  const { board, trail } = view;
  const staleness = new Float32Array(board.terrain.length).fill(1);
  const look = (looker: Looker, share: number): void => {
    for (const index of sightOf(board, looker)) staleness[index] = share;
  };
  for (let age = trail.length; age > 0; age--) {
    for (const at of trail[age - 1] ?? [])
      if (onBoard(board, at)) look({ at, pinned: false }, age * FADING);
  }
  for (const lookout of lookouts(view, soldier.side)) look(lookout, 0);
  const hideouts: Hideout[] = [];
  for (const { at, index } of standingRoomOf(board)) {
    const share = staleness[index] ?? 0;
    if (share > 0) hideouts.push({ at, staleness: share });
  }
  return hideouts;
}
