import type { Point } from '../../grid/square.ts';
import type { Pen } from '../pen.ts';
import { craterLight } from './craters.ts';
import { mottle, ramp } from './noise.ts';
import { blend, type Colour, shadeArea } from './raster.ts';

export interface Planet {
  /** From the lowest ground to the highest. */
  readonly ground: readonly [Colour, ...Colour[]];
  readonly cloud: Colour;
  /** The share of the sky that is overcast, roughly. */
  readonly overcast: number;
  readonly air: Colour;
  /** It has craters, in place of clouds and a glow of air. */
  readonly isAirless?: boolean;
  /** Draws the ground out into belts, as on a gas giant. One leaves it alone. */
  readonly banding: number;
  /** A unit vector toward the sun, with z toward the viewer. */
  readonly sun: Point & { readonly z: number };
}

/** How far the air's glow reaches above the ground, as a share of the radius. */
const AIR_DEPTH = 0.07;

function groundAt({ ground, banding }: Planet, east: number, north: number): Colour {
  const swirl = mottle(east * 1.3 + 0.4, north * 1.3) * 0.07;
  const broad = mottle((east * 0.6) / banding + swirl, north * 0.6 + swirl);
  const height = broad + (mottle((east * 3.1) / banding, north * 3.1 + swirl * 5) - 0.5) * 0.3;
  const level = ramp(0.15, 0.85, height) * (ground.length - 1);
  const lower = ground[Math.floor(level)] ?? ground[0];
  return blend(lower, ground[Math.ceil(level)] ?? lower, level % 1);
}

function cloudAt({ overcast, banding }: Planet, east: number, north: number): number {
  const curl = mottle(east * 0.7 + 0.2, north * 0.7 + 0.6) * 0.2;
  const front = mottle((east * 0.7) / banding + curl + 0.5, north * 1.2 - curl);
  const puffs = mottle(east * 4.3 + curl * 2, north * 5.1) - 0.5;
  return ramp(0.7 - overcast * 0.45, 1 - overcast * 0.45, front + puffs * 0.45);
}

function surfaceAt(planet: Planet, east: number, north: number): Colour {
  const { sun, cloud, isAirless } = planet;
  const ground = groundAt(planet, east, north);
  if (isAirless) return blend([0, 0, 0], ground, craterLight(east, north, sun));
  const shade = cloudAt(planet, east + sun.x * 0.004, north + sun.y * 0.004);
  return blend(blend(ground, [0, 0, 0], shade * 0.4), cloud, cloudAt(planet, east, north));
}

/** The colour and opacity at a point measured in radii from the planet's centre. */
function planetAt(planet: Planet, x: number, y: number): readonly [Colour, number] {
  const { sun, air } = planet;
  const reach = Math.sqrt(x * x + y * y);
  const z = Math.sqrt(Math.max(0, 1 - reach * reach));
  const facing = x * sun.x + y * sun.y + z * sun.z;
  const airLight = ramp(-0.35, 0.7, facing);
  if (reach >= 1) {
    if (planet.isAirless) return [air, (1 - ramp(1, 1.003, reach)) * airLight];
    const altitude = (reach - 1) / AIR_DEPTH;
    const density = 0.7 * Math.exp(-altitude * 14) + 0.3 * (1 - altitude) ** 3;
    return [air, density * airLight];
  }
  // A stereographic map crowds the features toward the limb, which is what makes it a globe.
  const east = (x * 0.92 + y * 0.39) / (0.75 + z);
  const north = (y * 0.92 - x * 0.39) / (0.75 + z);
  const lit = blend([3, 6, 12], surfaceAt(planet, east, north), ramp(-0.12, 0.95, facing));
  return [blend(lit, air, (1 - z) ** 4 * airLight), 1];
}

/** A planet, and where it is in a picture. */
export interface Globe {
  readonly planet: Planet;
  readonly centre: Point;
  readonly radius: number;
}

export function paintGlobe(pen: Pen, size: Point, globe: Globe, detail: number): void {
  const { planet, centre, radius } = globe;
  const reach = radius * (1 + AIR_DEPTH);
  const from = { x: Math.max(0, centre.x - reach), y: Math.max(0, centre.y - reach) };
  const to = { x: Math.min(size.x, centre.x + reach), y: Math.min(size.y, centre.y + reach) };
  shadeArea(pen, from, to, detail, (x, y) => {
    const [across, down] = [x - centre.x, y - centre.y];
    if (across * across + down * down >= reach * reach) return [planet.air, 0];
    return planetAt(planet, across / radius, down / radius);
  });
}
