import { allSquares, type Board, terrainAt } from '../../grid/board.ts';
import { plus } from '../../grid/square.ts';
import { TERRAIN } from '../../grid/terrain.ts';
import type { Look } from '../../scenario/look.ts';
import { paintDoorway } from './door.ts';
import { slab } from './fittings.ts';
import { fillBox, placed } from './pen.ts';
import { isDoorway } from './survey.ts';

/** A rectangle of squares, which may reach past the board. */
export interface Region {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** How many squares away a change of terrain can alter the picture. */
export const DECK_SPILL = 2;

export function paintDeck(
  pen: CanvasRenderingContext2D,
  board: Board,
  look: Look,
  region: Region,
  pixelsPerSquare: number,
): void {
  pen.save();
  pen.scale(pixelsPerSquare, pixelsPerSquare);
  for (const offset of allSquares(region)) {
    const square = plus(region, offset);
    const terrain = terrainAt(board, square);
    if (terrain === 'space') continue;
    placed(pen, plus(offset, { x: 0.5, y: 0.5 }), 0, () => {
      fillBox(pen, '#2b3848', [0, 0, 0.98, 0.98]);
      const { solid, tall, cover } = TERRAIN[terrain];
      const size = tall ? 1 : 0.75;
      if (isDoorway(terrain)) paintDoorway({ pen, board, setting: look.setting, square, terrain });
      else if (solid) slab(pen, cover?.soft ? '#7d7156' : '#5b6b7e', [0, 0, size, size]);
    });
  }
  pen.restore();
}
