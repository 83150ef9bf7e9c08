import { allSquares, type Board, hasAir, hasGravity, terrainAt } from '../../grid/board.ts';
import type { Square } from '../../grid/square.ts';
import { isRoom } from '../deck/survey.ts';
import { COLOURS, faded } from '../palette.ts';
import { arc, fill, type Pen, placed, star, stroke } from '../pen.ts';
import type { Drawing } from '../sprite.ts';
import { regionPath } from './regions.ts';

/** The deck that lacks something, if other deck has it. A map that is all alike needs no marks. */
export function lacking(board: Board, has: (board: Board, square: Square) => boolean): Square[] {
  const deck = allSquares(board).filter((square) => isRoom(terrainAt(board, square)));
  const without = deck.filter((square) => !has(board, square));
  return without.length < deck.length ? without : [];
}

function marked(
  squares: readonly Square[],
  edge: (pen: Pen) => void,
  sign: (pen: Pen) => void,
  parity: number,
): Drawing {
  return {
    extent: squares,
    paint(pen) {
      edge(pen);
      for (const at of squares) {
        if ((at.x + at.y) % 2 === parity)
          placed(pen, { x: at.x - 0.27, y: at.y - 0.27 }, 0, () => sign(pen));
      }
    },
  };
}

/**
 * Vacuum has a misted edge and frost. Weightless deck has a dotted edge and a floater's broken ring.
 * Their signs take alternate squares, since one place is often both.
 */
export function climateDrawings(board: Board): Drawing[] {
  const airless = lacking(board, hasAir);
  const weightless = lacking(board, hasGravity);
  const frost = faded(COLOURS.vacuum, 0.45);
  const violet = faded(COLOURS.momentum, 0.5);
  return [
    marked(
      airless,
      (pen) => stroke(pen, regionPath(airless, 0.1), faded(COLOURS.vacuum, 0.13), 0.2),
      (pen) => fill(pen, star(6, 0.11, 0.025), frost),
      0,
    ),
    marked(
      weightless,
      (pen) => stroke(pen, regionPath(weightless, 0.1), violet, 0.04, [0, 0.14]),
      (pen) => {
        for (const from of [0.5, 0.5 + Math.PI])
          stroke(pen, arc(0.08, from, from + 2), violet, 0.028);
      },
      1,
    ),
  ];
}
