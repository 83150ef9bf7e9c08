import { remembering } from '../memo/by-key.ts';
import { type Board, hasGravity, indexOf, onBoard, traitsAtXY } from './board.ts';
import { nextEdge, straightStep } from './line.ts';
import { perBoard } from './per-board.ts';
import {
  distance,
  type Point,
  type Square,
  STILL,
  same,
  squaresAround,
  stepsBetween,
  type Vector,
} from './square.ts';

export interface Toss {
  /** Its start, each bounce, and its end. */
  readonly flight: readonly Point[];
  readonly end: Square;
}

/**
 * A throw in zero g: straight toward the aim and as far as it, reflecting off solid squares like a
 * mirror (B18). A mirror keeps the timing of each edge crossed, so only the heading changes.
 */
export function bounce(board: Board, from: Square, aim: Square): Toss {
  const flight: Point[] = [from];
  const end = ricochet(board, from, aim, flight);
  return { flight: [...flight, end], end };
}

/** Where that throw ends. Its bounces are added to a list only if there is one to keep them. */
function ricochet(board: Board, from: Square, aim: Square, bounces?: Point[]): Square {
  const run = Math.abs(aim.x - from.x);
  const rise = Math.abs(aim.y - from.y);
  let headingX = Math.sign(aim.x - from.x);
  let headingY = Math.sign(aim.y - from.y);
  let { x, y } = from;
  for (let columns = 0, rows = 0; columns < run || rows < rise; ) {
    const edge = nextEdge(run, rise, columns, rows);
    let turnsX = edge <= 0 && traitsAtXY(board, x + headingX, y).solid;
    let turnsY = edge >= 0 && traitsAtXY(board, x, y + headingY).solid;
    // A corner met head on sends it straight back.
    if (edge === 0 && !turnsX && !turnsY && traitsAtXY(board, x + headingX, y + headingY).solid) {
      turnsX = true;
      turnsY = true;
    }
    if (bounces && (turnsX || turnsY)) {
      const flown = edge <= 0 ? (columns + 0.5) / run : (rows + 0.5) / rise;
      bounces.push({
        x: x + (flown * run - columns) * headingX,
        y: y + (flown * rise - rows) * headingY,
      });
    }
    if (edge <= 0) {
      columns++;
      if (turnsX) headingX = -headingX;
      else x += headingX;
    }
    if (edge >= 0) {
      rows++;
      if (turnsY) headingY = -headingY;
      else y += headingY;
    }
  }
  return { x, y };
}

/** Where a scatter ends: walls stop it (H13), and without gravity so does anything solid. */
export function scatter(board: Board, from: Square, by: Vector): Square {
  const lobbed = hasGravity(board, from);
  const stops = (x: number, y: number): boolean => {
    const { tall, solid } = traitsAtXY(board, x, y);
    return lobbed ? tall : solid;
  };
  let at = from;
  for (let step = 1; step <= stepsBetween(STILL, by); step++) {
    const next = straightStep(from, by, step);
    if (stops(next.x, next.y) || (stops(at.x, next.y) && stops(next.x, at.y))) break;
    at = next;
  }
  return at;
}

/** No bank shot is looked for that flies further than this along either axis. */
const BANK_SHOT_STEPS = 14;

const MOST_THROWERS_KEPT = 200;
const bankShotsOf = perBoard(() =>
  remembering<ReadonlyMap<number, Square>, number>(MOST_THROWERS_KEPT),
);

function bankShots(board: Board, from: Square): ReadonlyMap<number, Square> {
  const aims = new Map<number, Square>();
  for (const aim of squaresAround(from, BANK_SHOT_STEPS)) {
    const end = ricochet(board, from, aim);
    if (!onBoard(board, end)) continue;
    const best = aims.get(indexOf(board, end));
    if (!best || distance(from, aim) < distance(from, best)) aims.set(indexOf(board, end), aim);
  }
  return aims;
}

/** The aim of the shortest zero-g throw that ends on a square, straight or off walls, or null. */
export function aimToReach(board: Board, from: Square, square: Square): Square | null {
  if (!onBoard(board, square)) return null;
  if (same(ricochet(board, from, square), square)) return square;
  // A bounce never takes it further along an axis than it was thrown.
  if (stepsBetween(from, square) > BANK_SHOT_STEPS) return null;
  const aims = bankShotsOf(board)(indexOf(board, from), () => bankShots(board, from));
  return aims.get(indexOf(board, square)) ?? null;
}
