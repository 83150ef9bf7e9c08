import type { Point } from '../../../grid/square.ts';
import { type Pen, placed } from '../../pen.ts';
import { type Backdrop, type Sky, starrySky } from '../sky.ts';
import { fillBox, glow, gradient, spread } from '../strokes.ts';
import { paintCross } from './clinic-floor.ts';

const SKY: Sky = {
  seed: 3.6,
  nebula: [
    [26, 60, 76],
    [40, 54, 70],
  ],
  planet: {
    ground: [
      [86, 128, 138],
      [112, 154, 160],
      [98, 140, 150],
      [132, 168, 170],
    ],
    cloud: [168, 192, 194],
    overcast: 0.06,
    air: [150, 204, 212],
    banding: 14,
    sun: { x: 0.75, y: -0.6, z: 0.28 },
  },
  corner: { x: 0, y: 1 },
  offset: { x: 0.1, y: -0.08 },
  radius: 0.34,
};

/** Ambulance boats, queueing to dock. */
function paintBoats(pen: Pen, size: Point): void {
  for (const nearness of spread(0.2, 1, 5)) {
    const at = {
      x: size.x * (0.45 + nearness ** 2 * 0.48),
      y: size.y * (0.03 + nearness ** 3 * 0.13),
    };
    placed(pen, at, 0.2, () => {
      pen.scale(nearness ** 2 * 0.09 + 0.01, nearness ** 2 * 0.09 + 0.01);
      glow(pen, '#8cc8ff', 0.8, { x: -0.62, y: 0 }, 0.4);
      fillBox(pen, '#39444b', [-0.36, 0, 0.36, 0.6], 0.06);
      fillBox(pen, gradient(pen, [0, -0.2, 0, 0.2], ['#97a3a6', '#414b50']), [0, 0, 1, 0.4], 0.17);
      fillBox(pen, '#16242e', [0.35, 0, 0.1, 0.26], 0.04);
      paintCross(pen, '#2c6484', 0.28);
    });
  }
}

export const paintClinicSky: Backdrop = starrySky(SKY, paintBoats);
