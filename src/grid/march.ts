import EasyStar from 'easystarjs';
import { remembering } from '../memo/by-key.ts';
import {
  allSquares,
  type Board,
  canEnter,
  hasFooting,
  indexOf,
  onBoard,
  traitsAt,
} from './board.ts';
import { perBoard } from './per-board.ts';
import { type Square, same } from './square.ts';

const BLOCKED = 0;
/** A floater cannot steer, so a march keeps to handholds where it can. */
const FLOATING_COST = 2;
const COSTS = [1, 2];

const finderFor = perBoard((board): EasyStar.js => {
  const costs = allSquares(board).map((square) => {
    if (!canEnter(board, square)) return BLOCKED;
    return hasFooting(board, square) ? (traitsAt(board, square).cost ?? BLOCKED) : FLOATING_COST;
  });
  const finder = new EasyStar.js();
  finder.setGrid(
    Array.from({ length: board.height }, (_, y) =>
      costs.slice(y * board.width, (y + 1) * board.width),
    ),
  );
  finder.setAcceptableTiles(COSTS);
  // At face value its estimate overshoots on diagonals, and most paths are not the shortest.
  for (const cost of COSTS) finder.setTileCost(cost, cost * 2);
  finder.enableDiagonals();
  finder.disableCornerCutting();
  finder.enableSync();
  return finder;
});

const MOST_MARCHES_KEPT = 2000;
const marchesOf = perBoard(() => remembering<readonly Square[] | null>(MOST_MARCHES_KEPT));

/** A route of any number of turns, ignoring soldiers and without its first square, or null. */
export function march(board: Board, from: Square, to: Square): readonly Square[] | null {
  if (!onBoard(board, from) || !canEnter(board, to)) return null;
  if (same(from, to)) return [];
  const key = `${indexOf(board, from)} ${indexOf(board, to)}`;
  return marchesOf(board)(key, () => search(board, from, to));
}

function search(board: Board, from: Square, to: Square): Square[] | null {
  const finder = finderFor(board);
  let found: Square[] | null = null;
  finder.findPath(from.x, from.y, to.x, to.y, (path: Square[] | null) => {
    found = path?.slice(1) ?? null;
  });
  finder.calculate();
  return found;
}
