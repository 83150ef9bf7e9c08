import type { Point } from '../../grid/square.ts';
import { ORIGIN } from '../geometry.ts';
import { faded } from '../palette.ts';
import type { Pen } from '../pen.ts';
import { hashes, mottle, pick, ramp } from './noise.ts';
import { type Planet, paintGlobe } from './planet.ts';
import { blend, type Colour, shadeArea } from './raster.ts';
import { disc, glow } from './strokes.ts';
import type { Vista } from './vistas.ts';

interface Stars {
  readonly seed: number;
  readonly nebula: readonly [Colour, Colour];
}

export interface Sky extends Stars {
  readonly planet: Planet;
  /** The corner that the planet fills, as shares of the width and height. */
  readonly corner: Point;
  /** From that corner to the planet's centre, in the picture's mean side, as is the radius. */
  readonly offset: Point;
  readonly radius: number;
}

const STAR_COLOURS = ['#dbe7f0', '#dbe7f0', '#a9c6ff', '#ffe2bd'] as const;
const STAR_COUNT = 900;
/** The picture's mean side, in pixels, at which each layer stops gaining detail. */
const NEBULA_DETAIL = 260;
const PLANET_DETAIL = 1500;

function paintNebula(pen: Pen, { nebula, seed }: Stars, size: Point): void {
  shadeArea(pen, ORIGIN, size, NEBULA_DETAIL, (x, y) => {
    const gas = mottle(x * 0.5 + seed * 0.3, y * 0.5 + mottle(x * 0.4, y * 0.4) * 0.15);
    const belt = 1 - ramp(0, 0.75, Math.abs(x / size.x + y / size.y - 0.55 - seed * 0.1));
    const colour = blend(...nebula, ramp(0.35, 0.65, mottle(y * 0.3, x * 0.3 + seed * 0.2)));
    return [blend([3, 5, 10], colour, ramp(0.25, 0.95, gas) * (0.1 + belt * 0.5)), 1];
  });
}

function paintStars(pen: Pen, { seed }: Stars, size: Point): void {
  const between = hashes({ x: seed, y: 0 }, 1);
  for (let star = 0; star < STAR_COUNT; star++) {
    const at = { x: between(0, size.x), y: between(0, size.y) };
    const brightness = between(0, 1) ** 7;
    const colour = pick(STAR_COLOURS, between(0, 1));
    const opacity = between(0.15, 0.45) + brightness * 0.5;
    disc(pen, faded(colour, opacity), at.x, at.y, 0.00055 + brightness * 0.0007);
    if (brightness > 0.8) glow(pen, colour, 0.2, at, 0.008);
  }
}

function paintOwnPlanet(pen: Pen, sky: Sky, size: Point, detail: number): void {
  const { corner, offset, radius, planet } = sky;
  const centre = { x: corner.x * size.x + offset.x, y: corner.y * size.y + offset.y };
  paintGlobe(pen, size, { planet, centre, radius }, detail);
}

/** Paints a picture whose mean side is 1, and spans so many pixels. A vista replaces its planet. */
export type Backdrop = (pen: Pen, size: Point, pixels: number, vista?: Vista) => void;

/** Gas, stars and a planet, and then whatever is nearer. */
export function starrySky(
  sky: Sky | (Stars & { readonly vista: Vista }),
  foreground?: Backdrop,
): Backdrop {
  return (pen, size, pixels, vista) => {
    const detail = Math.min(pixels, PLANET_DETAIL);
    paintNebula(pen, sky, size);
    paintStars(pen, sky, size);
    if (vista) vista(pen, size, sky.seed, detail);
    else if ('vista' in sky) sky.vista(pen, size, sky.seed, detail);
    else paintOwnPlanet(pen, sky, size, detail);
    foreground?.(pen, size, pixels);
  };
}
