import { remembering } from '../memo/by-key.ts';
import { type Board, indexOf, onBoard, traitsAt, traitsAtXY } from './board.ts';
import { isClear } from './line.ts';
import { perBoard } from './per-board.ts';
import { type SightLine, sightLine, type Viewpoint, vantagesOf } from './sight.ts';
import { minus, plus, SIDES, type Square, stepsBetween } from './square.ts';
import type { Cover } from './terrain.ts';

/** Cover, and the square that gives it. */
export interface Shelter extends Cover {
  readonly at: Square;
}

/** How one soldier can fire on another. */
export interface LineOfFire {
  /** The shooter's own square, or the one he leans into. */
  readonly origin: Square;
  /** Null is a flank. */
  readonly shelter: Shelter | null;
}

function shelterAt(board: Board, at: Square): Shelter | null {
  const { cover } = traitsAt(board, at);
  return cover && { extent: cover.extent, soft: cover.soft, at };
}

function strength(cover: Cover | null): number {
  return cover ? (cover.extent === 'full' ? 3 : 1) + (cover.soft ? 0 : 1) : 0;
}

/** The cover beside a target that lies within 60 degrees of a shooter, best first (B8). */
export function sheltersFacing(board: Board, target: Square, shooter: Square): Shelter[] {
  if (stepsBetween(target, shooter) <= 1) return [];
  const { x, y } = minus(shooter, target);
  const shelters: Shelter[] = [];
  for (const side of SIDES) {
    const along = side.x * x + side.y * y;
    // The cosine of 60 degrees is a half; squaring keeps the test in whole numbers.
    const shelter = along > 0 && 4 * along * along >= x * x + y * y;
    const found = shelter ? shelterAt(board, plus(target, side)) : null;
    if (found) shelters.push(found);
  }
  return shelters.length > 1 ? shelters.sort((a, b) => strength(b) - strength(a)) : shelters;
}

function shelterOn(board: Board, line: SightLine, shooter: Square, target: Square): Shelter | null {
  if (line.to.round) return shelterAt(board, line.to.round);
  return sheltersFacing(board, target, shooter)[0] ?? null;
}

function traceLine(board: Board, shooter: Viewpoint, target: Viewpoint): LineOfFire | null {
  const line = sightLine(board, shooter, target);
  return line && { origin: line.from.at, shelter: shelterOn(board, line, shooter.at, target.at) };
}

const MOST_LINES_KEPT = 30_000;
const linesOf = perBoard(() => remembering<LineOfFire | null, number>(MOST_LINES_KEPT));

function keyOf(board: Board, { at, pinned }: Viewpoint): number {
  return 2 * indexOf(board, at) + (pinned ? 1 : 0);
}

/** The line of fire from one soldier to another and the cover on it (B7, B8), or null. */
export function lineOfFire(board: Board, shooter: Viewpoint, target: Viewpoint): LineOfFire | null {
  if (!onBoard(board, shooter.at) || !onBoard(board, target.at))
    return traceLine(board, shooter, target);
  const key = keyOf(board, shooter) * 2 * board.terrain.length + keyOf(board, target);
  return linesOf(board)(key, () => traceLine(board, shooter, target));
}

/**
 * A line of fire to a square whose occupant is known but out of sight: round the corner where he
 * would lean, or through the partition that he stands behind (H18).
 */
export function lineOfFireUnseen(
  board: Board,
  shooter: Viewpoint,
  target: Square,
): LineOfFire | null {
  const round = lineOfFire(board, shooter, { at: target, pinned: false });
  if (round) return round;
  const shelter = sheltersFacing(board, target, shooter.at).find(({ soft }) => soft);
  if (!shelter) return null;
  const blocks = (x: number, y: number): boolean => {
    const { opaque, cover } = traitsAt(board, { x, y });
    return opaque && !(cover?.soft && stepsBetween({ x, y }, target) === 1);
  };
  const vantage = vantagesOf(board, shooter).find(({ at }) => isClear(at, target, blocks));
  return vantage ? { origin: vantage.at, shelter } : null;
}

/** Whether a square shares a side with any cover. */
export function isBesideCover(board: Board, at: Square): boolean {
  return SIDES.some((side) => traitsAtXY(board, at.x + side.x, at.y + side.y).cover !== null);
}
