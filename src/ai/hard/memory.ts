import type { Situation } from '../../battle/action.ts';
import { lookouts } from '../../battle/witness.ts';
import {
  allSquares,
  type Board,
  canEnter,
  hasFooting,
  indexOf,
  onBoard,
} from '../../grid/board.ts';
import { isBesideCover } from '../../grid/cover.ts';
import { perBoard } from '../../grid/per-board.ts';
import { fieldOfView, type Looker } from '../../grid/sight.ts';
import type { Square } from '../../grid/square.ts';

/** A square out of sight, and how likely a place it is for anyone, before asking who. */
export interface Hideout {
  readonly at: Square;
  readonly appeal: number;
}

const IN_COVER = 1;
const IN_THE_OPEN = 0.35;
const AFLOAT = 0.1;
/** The share of its appeal that a square found empty gets back each round. */
const REFILL = 0.11;
const MOST_SIGHTS_KEPT = 400;

const standingRoomOf = perBoard((board): (Hideout & { readonly index: number })[] =>
  allSquares(board).flatMap((at, index) => {
    if (!canEnter(board, at)) return [];
    const footing = isBesideCover(board, at) ? IN_COVER : IN_THE_OPEN;
    return { at, index, appeal: hasFooting(board, at) ? footing : AFLOAT };
  }),
);

const sightsOf = perBoard(() => new Map<number, readonly number[]>());

/** The places on the board of the squares that a looker sees. */
export function sightOf(board: Board, looker: Looker): readonly number[] {
  const sights = sightsOf(board);
  const key = 4 * indexOf(board, looker.at) + (looker.pinned ? 2 : 0) + (looker.lit ? 1 : 0);
  const known = sights.get(key);
  if (known) return known;
  const sight: number[] = [];
  fieldOfView(board, [looker]).forEach((isSeen, index) => {
    if (isSeen) sight.push(index);
  });
  if (sights.size >= MOST_SIGHTS_KEPT) sights.clear();
  sights.set(key, sight);
  return sight;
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
      if (onBoard(board, at)) look({ at, pinned: false }, age * REFILL);
  }
  for (const lookout of lookouts(view, soldier.side)) look(lookout, 0);
  const hideouts: Hideout[] = [];
  for (const { at, index, appeal } of standingRoomOf(board)) {
    const share = staleness[index] ?? 0;
    if (share > 0) hideouts.push({ at, appeal: appeal * share });
  }
  return hideouts;
}
