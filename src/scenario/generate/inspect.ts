import {
  allSquares,
  type Board,
  hasGravity,
  isHandhold,
  terrainAt,
  withConditions,
} from '../../grid/board.ts';
import { isBesideCover } from '../../grid/cover.ts';
import { distancesTo } from '../../grid/distances.ts';
import type { Square } from '../../grid/square.ts';
import { isWalkable } from './sheet.ts';

/** In move points. */
const A_MOVE = 5;

/** Every square that can be stood on, open space aside. */
export function deckOf(board: Board): Square[] {
  return allSquares(board).filter((at) => isWalkable(terrainAt(board, at)));
}

/** Whether all the deck joins up, with no leap across space. */
export function isConnected(board: Board): boolean {
  const deck = deckOf(board);
  const far = distancesTo(
    withConditions(board, allSquares(board), { gravity: true }),
    deck.slice(0, 1),
  );
  return deck.every((at) => Number.isFinite(far(at)));
}

/** The share of the deck that is within reach of cover or, in zero g, a handhold. */
export function coverShare(board: Board): number {
  const deck = deckOf(board);
  const refuges = deck.filter(
    (at) => isBesideCover(board, at) || (!hasGravity(board, at) && isHandhold(board, at)),
  );
  const far = distancesTo(board, refuges);
  return deck.filter((at) => far(at) <= A_MOVE).length / deck.length;
}
