import type { Point } from '../../../grid/square.ts';
import { blended, faded } from '../../palette.ts';
import type { Pen } from '../../pen.ts';
import { segmentsAlong } from '../joins.ts';
import { hashes, mottle } from '../noise.ts';
import { type Backdrop, type Sky, starrySky } from '../sky.ts';
import { gradient, lines, polygon, spread } from '../strokes.ts';
import { SATURN_RISEN, VISTAS } from '../vistas.ts';

const SKY: Sky = {
  seed: 7,
  nebula: [
    [14, 28, 54],
    [20, 24, 50],
  ],
  planet: {
    ground: [
      [92, 56, 42],
      [164, 138, 110],
      [128, 80, 54],
      [184, 166, 140],
      [110, 72, 54],
    ],
    cloud: [190, 176, 156],
    overcast: 0.1,
    air: [196, 168, 140],
    banding: 12,
    sun: { x: -0.82, y: -0.35, z: 0.45 },
  },
  corner: { x: 0.8, y: 0.2 },
  offset: { x: 0, y: 0 },
  radius: 0.42,
};

/** Pressure ridges, sharp to the horizon for want of air. */
function paintRidges(pen: Pen, size: Point): void {
  spread(0, 1, 5).forEach((nearness, ridge) => {
    const between = hashes({ x: ridge, y: 0 }, 154);
    const level = size.y * (0.48 + nearness ** 1.5 * 0.46);
    const crest = spread(0, size.x, 70 - ridge * 11).map((x) => ({
      x,
      y:
        level +
        (mottle(x * 0.3, ridge * 0.29) - 0.5) * 0.16 -
        between(0, 1) ** 3 * (0.025 + nearness * 0.06),
    }));
    const lit = blended('#42586c', '#1a2a3a', nearness);
    polygon(pen, gradient(pen, [0, level - 0.05, 0, level + 0.14], [lit, '#0a121c']), [
      ...crest,
      size,
      { x: 0, y: size.y },
    ]);
    lines(
      pen,
      faded('#a8c8dc', 0.3),
      0.0014,
      segmentsAlong(crest).filter(([, from, , to]) => to < from),
    );
  });
}

const paintOverRidges = starrySky(SKY, paintRidges);

/** The moon of any vista is the one underfoot, which leaves only Saturn in the sky. */
export const paintIceSky: Backdrop = (pen, size, pixels, vista) =>
  paintOverRidges(pen, size, pixels, vista === VISTAS.empty ? vista : vista && SATURN_RISEN);
