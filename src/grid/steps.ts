import { remembering } from '../memo/by-key.ts';
import { type Board, canEnter, cutsCorner, indexOf, onBoard, traitsAt } from './board.ts';
import { perBoard, perSquare } from './per-board.ts';
import { COMPASS, minus, plus, type Square, type Vector } from './square.ts';

/** A step to a neighbouring square. */
interface Step {
  readonly to: Square;
  /** That square's place on the board. */
  readonly index: number;
  readonly cost: number;
}

const DIAGONAL_COST = 1.5;

/** What a step between neighbours costs (B3, B4), or null when it cannot be taken. */
function stepCost(board: Board, from: Square, to: Square): number | null {
  if (!canEnter(board, to) || cutsCorner(board, from, to)) return null;
  const straight = from.x === to.x || from.y === to.y;
  return (traitsAt(board, to).cost ?? 1) * (straight ? 1 : DIAGONAL_COST);
}

/** What a straight flight costs. */
export function flightCost({ x, y }: Vector): number {
  const diagonals = Math.min(Math.abs(x), Math.abs(y));
  return Math.max(Math.abs(x), Math.abs(y)) + diagonals * (DIAGONAL_COST - 1);
}

/** A drone passes over whatever is crouch-high. */
function hopCost(board: Board, from: Square, to: Square): number | null {
  const isTall = (square: Square): boolean => traitsAt(board, square).tall;
  const isOpen = ![to, { x: from.x, y: to.y }, { x: to.x, y: from.y }].some(isTall);
  return isOpen && onBoard(board, to) ? flightCost(minus(to, from)) : null;
}

function stepsBy(costOf: typeof stepCost, board: Board, from: Square): Step[] {
  const steps: Step[] = [];
  for (const direction of COMPASS) {
    const to = plus(from, direction);
    const cost = costOf(board, from, to);
    if (cost !== null) steps.push({ to, index: indexOf(board, to), cost });
  }
  return steps;
}

const stepsOf = perSquare((board, from): readonly Step[] => stepsBy(stepCost, board, from));

/** The steps that can be taken from a square of the board, clockwise from north. */
export function stepsFrom(board: Board, from: Square, flies = false): readonly Step[] {
  return flies ? stepsBy(hopCost, board, from) : stepsOf(board, from);
}

const MOST_SURROUNDINGS_KEPT = 500;
const surroundingsOf = perBoard(() => remembering<readonly Square[]>(MOST_SURROUNDINGS_KEPT));

/** The other squares within so many steps, whatever each costs and whoever is in the way. */
export function withinSteps(board: Board, from: Square, count: number): readonly Square[] {
  return surroundingsOf(board)(`${from.x} ${from.y} ${count}`, () =>
    surroundings(board, from, count),
  );
}

function surroundings(board: Board, from: Square, count: number): Square[] {
  const reached = new Map([[indexOf(board, from), { at: from, steps: 0 }]]);
  for (const { at, steps } of reached.values()) {
    if (steps === count) break;
    for (const { to, index } of stepsFrom(board, at)) {
      if (!reached.has(index)) reached.set(index, { at: to, steps: steps + 1 });
    }
  }
  return [...reached.values()].slice(1).map(({ at }) => at);
}
