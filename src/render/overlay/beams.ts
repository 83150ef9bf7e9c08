import type { Board } from '../../grid/board.ts';
import { FLASHLIGHT_SIGHT } from '../../grid/sight.ts';
import type { Point } from '../../grid/square.ts';
import { spread } from '../deck/strokes.ts';
import { ahead } from '../geometry.ts';
import { traceRound } from '../motion/rounds.ts';
import type { Stance } from '../motion/theatre.ts';
import { COLOURS, faded } from '../palette.ts';
import { fill, glow, placed, polyline } from '../pen.ts';
import type { Drawing } from '../sprite.ts';

const HALF_ANGLE = 0.36;
const RAYS = 33;
/** Nested fans, each leaving out so many rays at both sides, make a beam with a soft edge. */
const FANS = [0, 3, 6, 9];

/** The light of a flashlight, as far as the walls let it go. */
export interface Beam {
  readonly from: Point;
  readonly ends: readonly Point[];
}

export function beamsOf(board: Board, stances: readonly Stance[]): Beam[] {
  return stances
    .filter(({ figure }) => figure.lit)
    .map(({ at, angle }) => {
      const from = ahead(at, angle, 0.25);
      const rays = spread(angle - HALF_ANGLE, angle + HALF_ANGLE, RAYS);
      return { from, ends: rays.map((ray) => traceRound(board, from, ray, FLASHLIGHT_SIGHT).at) };
    });
}

export function beamDrawing({ from, ends }: Beam): Drawing {
  return {
    extent: [from, ...ends],
    paint(pen) {
      const light = pen.createRadialGradient(from.x, from.y, 0, from.x, from.y, FLASHLIGHT_SIGHT);
      for (const share of spread(0, 1, 5))
        light.addColorStop(share, faded(COLOURS.torch, 0.1 * (1 - share) ** 1.8));
      for (const skip of FANS) fill(pen, polyline([from, ...ends.slice(skip, RAYS - skip)]), light);
      placed(pen, from, 0, () => glow(pen, 1.1, COLOURS.torch, 0.25));
    },
  };
}
