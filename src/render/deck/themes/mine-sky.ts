import type { Point } from '../../../grid/square.ts';
import { FULL_TURN, ORIGIN } from '../../geometry.ts';
import { type Pen, placed } from '../../pen.ts';
import { hashes } from '../noise.ts';
import { type Backdrop, type Sky, starrySky } from '../sky.ts';
import { black, disc, gradient, polygon, spread } from '../strokes.ts';

const SKY: Sky = {
  seed: 6,
  nebula: [
    [50, 40, 30],
    [28, 28, 44],
  ],
  planet: {
    ground: [
      [96, 70, 50],
      [160, 134, 102],
      [120, 90, 66],
    ],
    cloud: [186, 170, 146],
    overcast: 0.1,
    air: [206, 172, 132],
    banding: 9,
    sun: { x: -0.7, y: -0.6, z: 0.38 },
  },
  corner: { x: 1, y: 0 },
  offset: { x: -0.3, y: 0.07 },
  radius: 0.014,
};

/** The rest of the belt, with the nearest rocks toward the bottom. */
function paintAsteroids(pen: Pen, size: Point): void {
  const between = hashes(ORIGIN, 28);
  for (const [index, nearness] of spread(0, 1, 90).entries()) {
    const radius = 0.004 + nearness * 0.012 + nearness ** 12 * 0.16;
    const at = { x: ((index * 0.382) % 1) * size.x, y: between(nearness ** 12 * 0.9, 1) * size.y };
    const foot = spread(0, FULL_TURN * (10 / 11), 11).map((angle) => {
      const reach = between(0.78, 1.05);
      return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach * 0.8 };
    });
    placed(pen, at, 0, () => {
      pen.scale(radius, radius);
      polygon(pen, gradient(pen, [-0.7, -0.7, 0.6, 0.6], ['#544b44', '#262220', '#0a090a']), foot);
      pen.clip();
      for (let crater = 0; crater < 12; crater++) {
        const [x, y, width] = [between(-0.8, 0.8), between(-0.7, 0.7), between(0.04, 0.2)];
        disc(
          pen,
          gradient(pen, [x - width, y - width, x + width, y + width], [black(0.4), black(0.05)]),
          x,
          y,
          width,
        );
      }
    });
  }
}

export const paintMineSky: Backdrop = starrySky(SKY, paintAsteroids);
