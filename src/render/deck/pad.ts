import type { Board } from '../../grid/board.ts';
import type { Square } from '../../grid/square.ts';
import { BOTH_WAYS, boxAround, ORIGIN } from '../geometry.ts';
import { faded } from '../palette.ts';
import { type Pen, placed } from '../pen.ts';
import { HAZARD_YELLOW, pilotLight } from './fittings.ts';
import { roomAt } from './rooms.ts';
import {
  black,
  fillBox,
  glow,
  lines,
  type Patch,
  ring,
  type Segment,
  spread,
  strokeBox,
  white,
  within,
} from './strokes.ts';

const SMALLEST_PAD = 3;
/** The concrete runs on for a square round the objective. */
const APRON = 1;

/** Makes a landing pad of an objective that is out of doors and large enough. */
export function paintPad(pen: Pen, board: Board, squares: readonly Square[]): void {
  if (squares.length === 0 || !squares.every((square) => roomAt(board, square)?.open)) return;
  const { x, y, width, height } = boxAround(squares, 0.5);
  if (Math.min(width, height) < SMALLEST_PAD) return;
  const [across, down] = [width / 2 + APRON, height / 2 + APRON];
  const concrete: Patch = [0, 0, across * 2, down * 2];
  const radius = Math.min(width, height) / 2 - 0.2;
  placed(pen, { x: x + width / 2, y: y + height / 2 }, 0, () => {
    strokeBox(pen, black(0.5), 0.1, concrete, 0.6);
    fillBox(pen, '#4c4e50', concrete, 0.6);
    within(pen, concrete, 0.6, () => {
      lines(pen, black(0.32), 0.024, [
        ...spread(-across, across, across * 2 + 1).map((at): Segment => [at, -down, at, down]),
        ...spread(-down, down, down * 2 + 1).map((at): Segment => [-across, at, across, at]),
      ]);
    });
    strokeBox(
      pen,
      faded(HAZARD_YELLOW, 0.45),
      0.06,
      [0, 0, across * 2 - 0.08, down * 2 - 0.08],
      0.56,
    );
    ring(pen, faded(HAZARD_YELLOW, 0.55), 0.13, ORIGIN, radius);
    const [post, top] = [radius * 0.33, radius * 0.5];
    lines(pen, white(0.3), 0.18, [
      [-post, -top, -post, top],
      [post, -top, post, top],
      [0.09 - post, 0, post - 0.09, 0],
    ]);
    // Where the engines have scorched it.
    glow(pen, '#050506', 0.5, ORIGIN, radius * 1.4);
    for (const side of BOTH_WAYS) {
      for (const along of spread(0.8 - down, down - 0.8, 4)) {
        pilotLight(pen, '#ffc978', side * (across - 0.2), along, 0.04);
      }
    }
  });
}
