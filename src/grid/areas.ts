import { type Board, onBoard, squareAt, traitsAt, traitsAtXY } from './board.ts';
import { isClear, squaresTouched } from './line.ts';
import { perSquare } from './per-board.ts';
import { opacityOf, shadowcast } from './shadowcast.ts';
import { minus, type Square, squaresAround } from './square.ts';

/** A cone is 15 ft wide at 30 ft: four along for each one aside (H10). */
const CONE_LENGTH_PER_ASIDE = 4;

/** Whether a square's centre lies within a cone's angle, walls aside. */
export function withinCone(origin: Square, toward: Square, square: Square): boolean {
  const axis = minus(toward, origin);
  const offset = minus(square, origin);
  const along = axis.x * offset.x + axis.y * offset.y;
  const aside = Math.abs(axis.x * offset.y - axis.y * offset.x);
  return along > 0 && aside * CONE_LENGTH_PER_ASIDE <= along;
}

/** The squares of a cone, which runs on until walls stop it (H10). */
export function coneSquares(board: Board, origin: Square, toward: Square): Square[] {
  const within: number[] = [];
  const opacity = opacityOf(board);
  shadowcast(board, origin, (index) => {
    if (opacity[index] === 0 && withinCone(origin, toward, squareAt(board, index)))
      within.push(index);
  });
  return within
    .sort((a, b) => a - b)
    .filter((index, place) => index !== within[place - 1])
    .map((index) => squareAt(board, index));
}

/** The squares that a held line touches, out to a wall or the map's edge (H11). */
export function lineSquares(board: Board, origin: Square, toward: Square): Square[] {
  const ends = (x: number, y: number): boolean =>
    !onBoard(board, { x, y }) || traitsAt(board, { x, y }).opaque;
  return squaresTouched(origin, toward, ends);
}

/** Whether something can be thrown or blown along a line: nothing tall is in the way. */
export function hasOpenAir(board: Board, from: Square, to: Square): boolean {
  return isClear(from, to, (x, y) => traitsAtXY(board, x, y).tall);
}

const blastsOf = perSquare((board, burst): readonly Square[] =>
  squaresAround(burst, 1).filter((square) => {
    const { tall, fragile } = traitsAt(board, square);
    return onBoard(board, square) && (!tall || fragile) && hasOpenAir(board, burst, square);
  }),
);

/** The 3 x 3 squares round a burst, less walls and those behind walls (H14). */
export function blastSquares(board: Board, burst: Square): readonly Square[] {
  return blastsOf(board, burst);
}
