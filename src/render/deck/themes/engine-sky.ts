import type { Point } from '../../../grid/square.ts';
import { ORIGIN } from '../../geometry.ts';
import { type Pen, placed } from '../../pen.ts';
import { type Backdrop, type Sky, starrySky } from '../sky.ts';
import { black, fillBox, glow, gradient, spread, strokeBox } from '../strokes.ts';

const SKY: Sky = {
  seed: 5,
  nebula: [
    [70, 22, 30],
    [26, 30, 74],
  ],
  planet: {
    ground: [
      [20, 36, 84],
      [34, 62, 124],
      [56, 92, 150],
    ],
    cloud: [130, 160, 200],
    overcast: 0.12,
    air: [90, 140, 220],
    banding: 7,
    sun: { x: -0.7, y: 0.6, z: 0.38 },
  },
  corner: { x: 1, y: 0 },
  offset: { x: -0.14, y: 0.12 },
  radius: 0.06,
};

/** The ship's radiators, red with waste heat, and the plume of her drive. */
function paintRadiators(pen: Pen, size: Point): void {
  placed(pen, { x: 0, y: size.y * 0.2 }, -0.16, () => {
    pen.scale(1, 0.1);
    glow(pen, '#5a8cff', 0.55, ORIGIN, size.x * 0.9);
    pen.scale(1, 0.25);
    glow(pen, '#dcebff', 0.8, ORIGIN, size.x * 0.7);
  });
  placed(pen, { x: size.x / 2, y: size.y + 0.02 }, -0.16, () => {
    const metal = gradient(pen, [0, 0.1, 0, -0.3], ['#6a2616', '#381211', '#170c10']);
    for (const x of spread(-size.x * 0.6, size.x * 0.6, 9)) {
      const width = size.x * 0.13;
      fillBox(pen, metal, [x, 0, width, 0.6]);
      strokeBox(pen, '#1d2026', 0.005, [x, 0, width, 0.6]);
      for (const rib of spread(-0.4, 0.4, 9))
        fillBox(pen, black(0.4), [x + rib * width, 0, 0.003, 0.6]);
    }
  });
}

export const paintEngineSky: Backdrop = starrySky(SKY, paintRadiators);
