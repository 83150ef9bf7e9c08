import EasyStar from 'easystarjs';
import { allSquares, type Board, canEnter, hasFooting, onBoard, traitsAt } from './board.ts';
import { type Square, same } from './square.ts';

const BLOCKED = 0;
/** A floater cannot steer, so a march keeps to handholds where it can. */
const FLOATING_COST = 2;
const COSTS = [1, 2];

const findersByBoard = new WeakMap<Board, EasyStar.js>();

function finderFor(board: Board): EasyStar.js {
  const known = findersByBoard.get(board);
  if (known) return known;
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
  findersByBoard.set(board, finder);
  return finder;
}

/** A route of any number of turns, ignoring soldiers and without its first square, or null. */
export function march(board: Board, from: Square, to: Square): Square[] | null {
  if (!onBoard(board, from) || !canEnter(board, to)) return null;
  if (same(from, to)) return [];
  const finder = finderFor(board);
  let found: Square[] | null = null;
  finder.findPath(from.x, from.y, to.x, to.y, (path: Square[] | null) => {
    found = path?.slice(1) ?? null;
  });
  finder.calculate();
  return found;
}
