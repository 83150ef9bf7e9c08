import { allSquares, type Board, terrainAt } from '../../../grid/board.ts';
import type { Square } from '../../../grid/square.ts';
import { DECK_SPILL, type Dressing, farInfluenceOn } from '../../../render/deck/index.ts';
import { boxAround } from '../../../render/geometry.ts';
import type { Pen } from '../../../render/pen.ts';
import type { Area } from '../../../scenario/schema.ts';

/** All that the deck's picture depends on. */
export interface Deck {
  readonly board: Board;
  readonly look: Dressing;
}

function around(squares: readonly Square[], margin: number): Area {
  const box = boxAround(squares, margin);
  return { ...box, width: box.width + 1, height: box.height + 1 };
}

/** The items that are in only one of two lists. */
function unshared<Item>(a: readonly Item[], b: readonly Item[]): Item[] {
  const missing = (items: readonly Item[], from: readonly Item[]): Item[] => {
    const known = new Set(from.map((item) => JSON.stringify(item)));
    return items.filter((item) => !known.has(JSON.stringify(item)));
  };
  return [...missing(a, b), ...missing(b, a)];
}

/** The areas that look different after an edit, between decks of one size and setting. */
export function damageBetween(before: Deck, after: Deck): Area[] {
  const { board, look } = after;
  const changed = (layer: 'terrain' | 'light', margin: number): Area[] =>
    board[layer] === before.board[layer]
      ? []
      : allSquares(board)
          .filter((_, index) => board[layer][index] !== before.board[layer][index])
          .map((square) => around([square], margin));
  // A lamp takes its light from the square beside it, and so reaches one further.
  const squares = [...changed('terrain', DECK_SPILL), ...changed('light', DECK_SPILL + 1)];
  const lettering = unshared(before.look.stencils, look.stencils).map(({ text, at }) => ({
    x: Math.floor(at.x) - text.length,
    y: Math.floor(at.y) - 1,
    width: text.length * 2 + 2,
    height: 4,
  }));
  const pads = unshared(before.look.objectives, look.objectives);
  return [
    ...squares,
    ...lettering,
    ...pads.filter(({ length }) => length > 0).map((pad) => around(pad, 1)),
  ];
}

/** What each square owes to others far from it, as a room's floor does to the room's shape. */
export function surveyOf({ board, look: { setting } }: Deck, pen: Pen): string[] {
  return allSquares(board).map((square) =>
    farInfluenceOn({ pen, board, setting, square, terrain: terrainAt(board, square) }),
  );
}

export function damageOfSurvey(
  board: Board,
  before: readonly string[],
  after: readonly string[],
): Area[] {
  return allSquares(board)
    .filter((_, index) => before[index] !== after[index])
    .map((square) => around([square], DECK_SPILL));
}
