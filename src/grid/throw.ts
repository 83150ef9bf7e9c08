import {
  type Board,
  cutsCorner,
  hasGravity,
  indexOf,
  isSolid,
  onBoard,
  traitsAt,
} from './board.ts';
import { nextEdge, straightSteps } from './line.ts';
import {
  distance,
  minus,
  type Point,
  plus,
  type Square,
  same,
  squaresAround,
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
  const whole = minus(aim, from);
  const run = Math.abs(whole.x);
  const rise = Math.abs(whole.y);
  const flight: Point[] = [from];
  let heading: Vector = { x: Math.sign(whole.x), y: Math.sign(whole.y) };
  let at = from;
  for (let columns = 0, rows = 0; columns < run || rows < rise; ) {
    const edge = nextEdge(run, rise, columns, rows);
    const step = { x: edge <= 0 ? heading.x : 0, y: edge >= 0 ? heading.y : 0 };
    const turned = reflections(board, at, step);
    if (turned.x || turned.y) {
      const flown = edge <= 0 ? (columns + 0.5) / run : (rows + 0.5) / rise;
      const past = { x: flown * run - columns, y: flown * rise - rows };
      flight.push(plus(at, { x: past.x * heading.x, y: past.y * heading.y }));
    }
    at = plus(at, { x: turned.x ? 0 : step.x, y: turned.y ? 0 : step.y });
    heading = { x: turned.x ? -heading.x : heading.x, y: turned.y ? -heading.y : heading.y };
    if (edge <= 0) columns++;
    if (edge >= 0) rows++;
  }
  return { flight: [...flight, at], end: at };
}

/** Which parts of a step are turned back by a solid square. */
function reflections(board: Board, at: Square, step: Vector): { x: boolean; y: boolean } {
  const x = step.x !== 0 && isSolid(board, plus(at, { x: step.x, y: 0 }));
  const y = step.y !== 0 && isSolid(board, plus(at, { x: 0, y: step.y }));
  const headOn = !cutsCorner(board, at, plus(at, step)) && isSolid(board, plus(at, step));
  return headOn ? { x: step.x !== 0, y: step.y !== 0 } : { x, y };
}

/** Where a scatter ends: walls stop it (H13), and without gravity so does anything solid. */
export function scatter(board: Board, from: Square, by: Vector): Square {
  const lobbed = hasGravity(board, from);
  const stops = (square: Square): boolean =>
    lobbed ? traitsAt(board, square).tall : isSolid(board, square);
  let at = from;
  for (const next of straightSteps(from, by)) {
    const squeezed = stops({ x: at.x, y: next.y }) && stops({ x: next.x, y: at.y });
    if (stops(next) || squeezed) break;
    at = next;
  }
  return at;
}

/** No bank shot is looked for that flies further than this along either axis. */
const BANK_SHOT_STEPS = 14;

const bankShotsByBoard = new WeakMap<Board, Map<number, ReadonlyMap<number, Square>>>();

function bankShots(board: Board, from: Square): ReadonlyMap<number, Square> {
  const byThrower = bankShotsByBoard.get(board) ?? new Map<number, ReadonlyMap<number, Square>>();
  const known = byThrower.get(indexOf(board, from));
  if (known) return known;
  const aims = new Map<number, Square>();
  for (const aim of squaresAround(from, BANK_SHOT_STEPS)) {
    const { end } = bounce(board, from, aim);
    if (!onBoard(board, end)) continue;
    const best = aims.get(indexOf(board, end));
    if (!best || distance(from, aim) < distance(from, best)) aims.set(indexOf(board, end), aim);
  }
  bankShotsByBoard.set(board, byThrower.set(indexOf(board, from), aims));
  return aims;
}

/** The aim of the shortest zero-g throw that ends on a square, straight or off walls, or null. */
export function aimToReach(board: Board, from: Square, square: Square): Square | null {
  if (!onBoard(board, square)) return null;
  if (same(bounce(board, from, square).end, square)) return square;
  return bankShots(board, from).get(indexOf(board, square)) ?? null;
}
