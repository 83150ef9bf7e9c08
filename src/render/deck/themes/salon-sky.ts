import type { Point } from '../../../grid/square.ts';
import { ORIGIN } from '../../geometry.ts';
import { faded } from '../../palette.ts';
import { type Pen, placed } from '../../pen.ts';
import { hashes } from '../noise.ts';
import { type Backdrop, type Sky, starrySky } from '../sky.ts';
import { ring, spread } from '../strokes.ts';

const CENTRE = { x: -0.2, y: 0.16 };
const RADIUS = 0.24;

const SKY: Sky = {
  seed: 1.5,
  nebula: [
    [78, 34, 84],
    [30, 40, 100],
  ],
  planet: {
    ground: [
      [128, 104, 70],
      [176, 154, 112],
      [142, 118, 84],
      [190, 172, 134],
    ],
    cloud: [196, 182, 150],
    overcast: 0.05,
    air: [214, 190, 146],
    banding: 16,
    sun: { x: -0.8, y: -0.3, z: 0.52 },
  },
  corner: { x: 1, y: 0 },
  offset: CENTRE,
  radius: RADIUS,
};

/** The view that the passengers paid for. The far half of the rings passes behind the globe. */
function paintRings(pen: Pen, size: Point): void {
  const between = hashes(ORIGIN, 132);
  placed(pen, { x: size.x + CENTRE.x, y: CENTRE.y }, -0.4, () => {
    pen.beginPath();
    pen.rect(-1, -1, 2, 2);
    pen.moveTo(RADIUS, 0);
    pen.arc(0, 0, RADIUS, 0, Math.PI, true);
    pen.clip('evenodd');
    pen.scale(RADIUS, RADIUS * 0.24);
    for (const reach of spread(1.3, 2.4, 34)) {
      const isGap = Math.abs(reach - 2) < 0.05;
      if (!isGap) ring(pen, faded('#b8a47c', between(0.2, 0.6)), 0.034, ORIGIN, reach);
    }
  });
}

export const paintSalonSky: Backdrop = starrySky(SKY, paintRings);
