import type { Point } from '../../grid/square.ts';
import { hash, ramp } from './noise.ts';

/** Each size of crater has a grid of its own, with so many cells to a unit. */
const GRIDS = [2.3, 4.1, 7.3, 13, 23, 41];
const SHARE_STRUCK = 0.6;
/** How far the rim's outer slope reaches, in the crater's radii. */
const APRON = 1.35;

/** The light that one grid's crater adds at a point. Each crater lies wholly within its cell. */
function glareAt(x: number, y: number, salt: number, sun: Point): number {
  const cell = { x: Math.floor(x), y: Math.floor(y) };
  const roll = hash(cell, salt);
  if (roll > SHARE_STRUCK) return 0;
  const reach = 0.16 + 0.3 * (roll / SHARE_STRUCK) ** 2;
  const across = x - cell.x - reach - hash(cell, salt + 10) * (1 - 2 * reach);
  const down = y - cell.y - reach - hash(cell, salt + 20) * (1 - 2 * reach);
  const distance = Math.sqrt(across * across + down * down);
  if (distance >= reach || distance === 0) return 0;
  const out = (distance / reach) * APRON;
  const sunward = (across * sun.x + down * sun.y) / distance;
  const rim = ramp(0.92, 1.04, out);
  // The wall nearer the sun is in shadow, and the slope outside it is lit.
  const bowl = -sunward * ramp(0.35, 0.9, out) * 0.5 - 0.08;
  const slope = (sunward * 0.25 + 0.06) * (1 - ramp(1, APRON, out));
  return bowl * (1 - rim) + slope * rim;
}

/** How bright cratered ground is at a point, where level ground is 1. */
export function craterLight(x: number, y: number, sun: Point): number {
  return GRIDS.reduce(
    (light, cells, salt) => light * (1 + glareAt(x * cells, y * cells, salt, sun)),
    1,
  );
}
