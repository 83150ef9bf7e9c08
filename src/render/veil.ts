import { allSquares, type Board, isDark, terrainAt, traitsAt } from '../grid/board.ts';
import { mix } from './geometry.ts';
import { createPen, type Pen } from './pen.ts';
import { shadeOf } from './shade.ts';

/** Red, green, blue and opacity. */
export type Veil = readonly [number, number, number, number];

// Fog greys a square, and darkness turns it indigo. They are one layer because one over the other
// would leave nothing to read.
const CLEAR: Veil = [9, 13, 21, 0];
const FOG: Veil = [9, 13, 21, 0.47];
const DARK: Veil = [8, 13, 54, 0.42];
const DARK_FOG: Veil = [7, 9, 34, 0.62];
/** How much of the darkness lies on whatever stands above the floor, so that cover still shows. */
const STANDING_SHARE = 0.76;
/** Stretching so few pixels over a square is what softens the edge. */
const PIXELS_PER_SQUARE = 3;

export function mixVeils(from: Veil, to: Veil, progress: number): Veil {
  const channel = (index: 0 | 1 | 2 | 3): number => mix(from[index], to[index], progress);
  return [channel(0), channel(1), channel(2), channel(3)];
}

/** What lies over each square, row by row. `inSight` is null when there is no fog. */
export function veilsOf(board: Board, inSight: readonly boolean[] | null): Veil[] {
  const shade = inSight ? shadeOf(board, inSight) : [];
  return allSquares(board).map((square, index) => {
    const fog = shade[index] ?? 0;
    if (!isDark(board, square) || terrainAt(board, square) === 'space')
      return mixVeils(CLEAR, FOG, fog);
    const [red, green, blue, opacity] = mixVeils(DARK, DARK_FOG, fog);
    return [red, green, blue, opacity * (traitsAt(board, square).solid ? STANDING_SHARE : 1)];
  });
}

/** A small picture of the veils, to be stretched over the board. */
export function paintVeils({ width, height }: Board, veils: readonly Veil[]): Pen {
  const image = new ImageData(width, height);
  image.data.set(veils.flatMap(([red, green, blue, opacity]) => [red, green, blue, opacity * 255]));
  const coarse = createPen(width, height);
  coarse.putImageData(image, 0, 0);
  const pen = createPen(width * PIXELS_PER_SQUARE, height * PIXELS_PER_SQUARE);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(coarse.canvas, 0, 0, pen.canvas.width, pen.canvas.height);
  return pen;
}
