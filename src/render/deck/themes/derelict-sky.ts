import type { Point } from '../../../grid/square.ts';
import { FULL_TURN, ORIGIN } from '../../geometry.ts';
import { faded } from '../../palette.ts';
import { type Pen, placed } from '../../pen.ts';
import { edgesOf } from '../joins.ts';
import { hashes, pick } from '../noise.ts';
import { type Backdrop, type Sky, starrySky } from '../sky.ts';
import { lines, polygon, spread } from '../strokes.ts';

const SKY: Sky = {
  seed: 4,
  nebula: [
    [20, 34, 40],
    [34, 36, 44],
  ],
  planet: {
    ground: [
      [24, 30, 36],
      [52, 62, 70],
      [88, 102, 110],
    ],
    cloud: [120, 138, 148],
    overcast: 0.1,
    air: [170, 206, 222],
    banding: 1,
    sun: { x: -0.55, y: 0.36, z: -0.75 },
  },
  corner: { x: 1, y: 0 },
  offset: { x: -0.12, y: 0.1 },
  radius: 0.36,
};

/** Pieces of the ship, which have kept her company. */
function paintWreckage(pen: Pen, size: Point): void {
  const between = hashes(ORIGIN, 16);
  for (let piece = 0; piece < 150; piece++) {
    const along = between(0, 1);
    const at = {
      x: along * size.x,
      y: (0.95 - along * 0.6 + between(-0.5, 0.5) * between(0, 1)) * size.y,
    };
    const length = 0.003 + between(0, 1) ** 7 * 0.06;
    const corners = spread(0, 5, 6).map((angle) => ({
      x: Math.cos(angle) * length * between(0.5, 1),
      y: Math.sin(angle) * length * between(0.15, 0.6),
    }));
    placed(pen, at, between(0, FULL_TURN), () => {
      polygon(pen, pick(['#1c2226', '#2a3136', '#33261e'], between(0, 1)), corners);
      lines(pen, faded('#aacede', 0.4), 0.001, edgesOf(corners).slice(0, 2));
    });
  }
}

export const paintDerelictSky: Backdrop = starrySky(SKY, paintWreckage);
