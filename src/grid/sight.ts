import { type Board, canEnter, isDark, onBoard, squareAt, traitsAt } from './board.ts';
import { type Blocks, isClear } from './line.ts';
import { perBoard, perSquare } from './per-board.ts';
import { opacityOf, shadowcast } from './shadowcast.ts';
import { distance, plus, SIDES, type Square } from './square.ts';

/** Someone who looks, or is looked for. A pinned soldier does not lean (B7). */
export interface Viewpoint {
  readonly at: Square;
  readonly pinned: boolean;
}

/** A square to look from, and the wall leaned round to reach it. */
interface Vantage {
  readonly at: Square;
  readonly round: Square | null;
}

/** A clear line between two soldiers, each end his own square or his lean. */
export interface SightLine {
  readonly from: Vantage;
  readonly to: Vantage;
}

const blockersOf = perBoard((board): Blocks => {
  const { width } = board;
  const opacity = opacityOf(board);
  return (x, y) => x >= 0 && x < width && opacity[y * width + x] === 1;
});

const vantagesBySquare = perSquare<readonly Vantage[]>(vantagesAt);

/** His own square first, then each that he can lean into (B7). */
export function vantagesOf(board: Board, { at, pinned }: Viewpoint): readonly Vantage[] {
  return pinned ? [{ at, round: null }] : vantagesBySquare(board, at);
}

function vantagesAt(board: Board, at: Square): Vantage[] {
  const vantages: Vantage[] = [{ at, round: null }];
  for (const side of SIDES) {
    const wall = plus(at, side);
    if (!traitsAt(board, wall).opaque) continue;
    for (const along of SIDES) {
      if (along.x * side.x + along.y * side.y !== 0) continue;
      const lean = plus(at, along);
      const isOpen = !traitsAt(board, plus(wall, along)).opaque && !traitsAt(board, lean).opaque;
      if (isOpen && canEnter(board, lean)) vantages.push({ at: lean, round: wall });
    }
  }
  return vantages;
}

/** The line by which one soldier sees another, or null. It needs the target's lean only last. */
export function sightLine(board: Board, looker: Viewpoint, target: Viewpoint): SightLine | null {
  const opaque = blockersOf(board);
  const origins = vantagesOf(board, looker);
  for (const to of vantagesOf(board, target)) {
    for (const from of origins) {
      if (isClear(from.at, to.at, opaque)) return { from, to };
    }
  }
  return null;
}

/** The vantage from which a soldier sees a square's centre, or null. */
export function vantageOn(board: Board, looker: Viewpoint, square: Square): Vantage | null {
  const opaque = blockersOf(board);
  for (const from of vantagesOf(board, looker)) if (isClear(from.at, square, opaque)) return from;
  return null;
}

const DARK_SIGHT = 3;
export const FLASHLIGHT_SIGHT = 12;

/** Someone who looks, and whether his flashlight is lit. */
export interface Looker extends Viewpoint {
  readonly lit?: boolean;
}

/** Whether there is light enough to make out a square, walls aside (B10). */
export function hasLightFor(board: Board, looker: Looker, square: Square): boolean {
  if (!isDark(board, square)) return true;
  return distance(looker.at, square) <= (looker.lit ? FLASHLIGHT_SIGHT : DARK_SIGHT);
}

/** Whether a looker would see anyone who stood on a square. */
export function surveys(board: Board, looker: Looker, square: Square): boolean {
  return hasLightFor(board, looker, square) && vantageOn(board, looker, square) !== null;
}

// Copying a list is several times faster than filling one.
const nothingSeen = perBoard<readonly boolean[]>(
  (board, earlier) => earlier?.answer ?? board.terrain.map(() => false),
);

/** Row by row, whether any of the lookers sees each square. One who is off the board sees none. */
export function fieldOfView(board: Board, lookers: readonly Looker[]): boolean[] {
  const { light } = board;
  const inSight = nothingSeen(board).slice();
  for (const looker of lookers) {
    if (!onBoard(board, looker.at)) continue;
    const see = (index: number): void => {
      if (light[index] === true || hasLightFor(board, looker, squareAt(board, index)))
        inSight[index] = true;
    };
    for (const { at } of vantagesOf(board, looker)) shadowcast(board, at, see);
  }
  return inSight;
}
