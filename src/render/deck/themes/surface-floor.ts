import { FULL_TURN } from '../../geometry.ts';
import { isOutdoors } from '../ground.ts';
import { hash, hashes, mottle, ramp } from '../noise.ts';
import { paintJoints } from '../plating.ts';
import { blend, brightened, raster } from '../raster.ts';
import { black, disc, white } from '../strokes.ts';
import type { Spot } from '../survey.ts';
import { repeating, type Wash } from '../washes.ts';
import { paintCargoFloor } from './cargo-floor.ts';

/** The sand repeats after so many squares. */
const SAND_SPAN = 17;
const SAND_PIXELS = 768;
const RIPPLES = { across: 38, down: 15 };

/** Dark, tarry sand, rippled by the wind, with paler ice showing through. */
function buildSand(): OffscreenCanvas {
  return raster(SAND_PIXELS, SAND_PIXELS, (x, y) => {
    const drift = mottle(x, y);
    const phase = x * RIPPLES.across + y * RIPPLES.down + mottle(y * 2, x * 2) * 7;
    const ripple = Math.sin(phase * FULL_TURN) * (1 - ramp(0.4, 0.58, drift));
    const relief = mottle(x * 3, y * 3) - mottle(x * 3 + 0.004, y * 3 + 0.004);
    const grain = hash({ x: x * SAND_PIXELS, y: y * SAND_PIXELS }, 1) - 0.5;
    const light = 1 + ripple * 0.08 - relief * 1.6 + grain * 0.09;
    const colour = blend([66, 55, 45], [88, 78, 66], ramp(0.4, 0.7, drift));
    return [brightened(colour, light), 1];
  });
}

export const paintSand: Wash = repeating(buildSand, SAND_SPAN);

/** Pebbles and a faint grid over the sand, or plating inside a hut. */
export function paintSurfaceFloor(spot: Spot): void {
  const { pen, square } = spot;
  if (!isOutdoors(spot)) {
    paintCargoFloor(spot);
    return;
  }
  const between = hashes(square, 90);
  for (let left = between(-3, 4); left > 0; left--) {
    const [x, y, radius] = [between(-0.4, 0.4), between(-0.4, 0.4), between(0.015, 0.045)];
    disc(pen, black(0.35), x + 0.012, y + 0.016, radius);
    disc(pen, '#70675c', x, y, radius);
    disc(pen, white(0.1), x - radius / 4, y - radius / 4, radius / 2);
  }
  paintJoints(spot, 0.17);
}
