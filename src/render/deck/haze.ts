import type { Point } from '../../grid/square.ts';
import { ORIGIN } from '../geometry.ts';
import { blended, faded } from '../palette.ts';
import { fill, oval, type Pen, placed, stroke } from '../pen.ts';
import { mottle, ramp } from './noise.ts';
import { blend, shadeArea } from './raster.ts';
import { gradient, polygon, spread } from './strokes.ts';
import { VISTAS, type Vista } from './vistas.ts';

const SKY_DETAIL = 220;
/** As a share of the height. */
const HORIZON = 0.42;
const RIDGES = 6;
const MIST = '#3f2c19';
const NEAR = '#0b0806';

function paintVeiledSaturn(pen: Pen, size: Point): void {
  const pale = '#e8c890';
  placed(pen, { x: size.x * 0.8, y: size.y * 0.17 }, -0.35, () => {
    fill(
      pen,
      oval(0, 0, 0.075, 0.069),
      gradient(pen, [-0.075, 0, 0.05, 0], [faded(pale, 0.2), faded(pale, 0)]),
    );
    // Titan orbits in the plane of the rings, so they are seen almost edge on.
    stroke(pen, oval(0, 0, 0.16, 0.004), faded(pale, 0.1), 0.003);
  });
}

/** Titan at dusk: ridge behind ridge, fading into an orange smog. */
export function paintHaze(pen: Pen, size: Point, _pixels: number, vista?: Vista): void {
  shadeArea(pen, ORIGIN, size, SKY_DETAIL, (x, y) => {
    const low = ramp(-0.1, HORIZON, y / size.y) + (mottle(x * 0.25, y * 1.6) - 0.5) * 0.5;
    return [blend([15, 11, 9], [72, 49, 26], ramp(0, 1.15, low)), 1];
  });
  if (vista !== VISTAS.empty) paintVeiledSaturn(pen, size);
  spread(0, 1, RIDGES).forEach((nearness, ridge) => {
    const level = size.y * (HORIZON + nearness ** 1.5 * 0.46);
    const crest = spread(0, size.x, 240).map((x) => ({
      x,
      y:
        level +
        (mottle(x * (0.4 - nearness * 0.25), ridge * 0.37) - 0.5) * (0.14 + nearness * 0.16),
    }));
    const rock = blended(MIST, NEAR, 0.2 + nearness * 0.8);
    const slope = gradient(pen, [0, level, 0, level + 0.16], [rock, blended(rock, MIST, 0.3)]);
    polygon(pen, slope, [...crest, size, { x: 0, y: size.y }]);
  });
}
