import type { Point } from '../../grid/square.ts';
import type { Pen } from '../pen.ts';
import { mottle, ramp } from './noise.ts';
import type { Planet } from './planet.ts';
import { blend, type Colour, shadeArea } from './raster.ts';

/** Where Saturn hangs in a picture, and how it is seen. */
interface Aspect {
  readonly centre: Point;
  readonly radius: number;
  /** How far the line of the rings is turned from level. */
  readonly roll: number;
  /** The sine of the angle at which the rings are looked down on. */
  readonly opening: number;
}

/** Along the rings, down across them, and toward the viewer, in Saturn's radii. */
type Place = Planet['sun'];

const SUN: Place = { x: -0.74, y: -0.3, z: 0.6 };
const POLAR_RADIUS = 0.91;
const NIGHT: Colour = [4, 5, 10];
const CLEAR = [NIGHT, 0] as const;
const RINGS_END = 2.27;

/** Each ring's outer edge and opacity: a gap, then C, B, the Cassini Division, and A with its gap. */
// biome-ignore format: a table
const RINGS = [[1.24, 0], [1.53, 0.26], [1.72, 0.76], [1.95, 0.94], [2.03, 0.1], [2.205, 0.64],
  [2.22, 0.15], [RINGS_END, 0.5]] as const;

function ringDensity(reach: number, blur: number): number {
  if (reach > RINGS_END + blur) return 0;
  let [density, inner] = [0, 0];
  for (const [edge, opacity] of RINGS) {
    if (reach < inner - blur) break;
    density +=
      opacity * (ramp(inner - blur, inner + blur, reach) - ramp(edge - blur, edge + blur, reach));
    inner = edge;
  }
  return Math.min(1, density * (0.62 + mottle(reach * 1.3, 0.3) * 0.8));
}

function dot(a: Place, b: Place): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

function globeAt(at: Place, pole: Place): Colour {
  const latitude = dot(at, pole);
  const belt = mottle(at.x * 0.02 + 0.31, latitude * 1.1 + 0.13) + Math.sin(latitude * 17) * 0.07;
  const cloud = blend([132, 102, 66], [192, 170, 128], ramp(0.25, 0.85, belt));
  const ground = blend(cloud, [104, 116, 116], ramp(0.62, 1, Math.abs(latitude)) * 0.8);
  // The way to the sun may cross the plane of the rings.
  const way = -latitude / dot(SUN, pole);
  const crossing = Math.hypot(at.x + SUN.x * way, at.y + SUN.y * way, at.z + SUN.z * way);
  const shadow = way > 0 ? ringDensity(crossing, 0.03) * 0.85 : 0;
  const light = ramp(-0.15, 1, dot(at, SUN)) * (1 - shadow) * (0.7 + at.z * 0.3);
  return blend(NIGHT, ground, 0.04 + light * 0.96);
}

function ringColourAt(at: Place, reach: number, density: number): Colour {
  const sunward = dot(at, SUN);
  const light = sunward > 0 ? 1 : ramp(0.92, 1.02, reach * reach - sunward * sunward);
  return blend(NIGHT, blend([112, 106, 102], [172, 152, 120], density), 0.07 + light * 0.85);
}

/** Saturn, with the shadow of its rings on the clouds, and its own across the rings. */
export function paintSaturn(pen: Pen, size: Point, aspect: Aspect, detail: number): void {
  const { centre, radius, roll, opening } = aspect;
  const pole = { x: 0, y: -Math.sqrt(1 - opening ** 2), z: opening };
  const [cos, sin] = [Math.cos(roll), Math.sin(roll)];
  const pixel = 1 / (radius * detail);
  const across = radius * RINGS_END * 1.02;
  const down = Math.max(radius * 1.02, across * Math.hypot(sin, opening * cos));
  const from = { x: Math.max(0, centre.x - across), y: Math.max(0, centre.y - down) };
  const to = { x: Math.min(size.x, centre.x + across), y: Math.min(size.y, centre.y + down) };

  shadeArea(pen, from, to, detail, (right, below) => {
    const x = ((right - centre.x) * cos + (below - centre.y) * sin) / radius;
    const y = ((below - centre.y) * cos - (right - centre.x) * sin) / radius;
    const limb = Math.sqrt(x * x + (y / POLAR_RADIUS) ** 2);
    const reach = Math.sqrt(x * x + (y / opening) ** 2);
    if (limb > 1 && reach > RINGS_END * 1.02) return CLEAR;
    const solid = 1 - ramp(1 - pixel * 2.5, 1, limb);
    const density = ringDensity(reach, pixel / opening);
    // The far half of the rings passes behind the globe.
    const veil = y > 0 ? density : density * (1 - solid);
    const rings = ringColourAt({ x, y, z: (-y * pole.y) / opening }, reach, density);
    if (solid === 0) return [rings, veil];
    const globe = globeAt({ x, y: y / POLAR_RADIUS, z: Math.sqrt(1 - limb ** 2) }, pole);
    const opacity = veil + solid * (1 - veil);
    return [blend(globe, rings, veil / opacity), opacity];
  });
}
