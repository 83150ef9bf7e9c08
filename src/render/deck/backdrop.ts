import type { Point } from '../../grid/square.ts';
import type { Setting } from '../../scenario/look.ts';
import { faded } from '../palette.ts';
import type { Pen } from '../pen.ts';
import { paintHaze } from './haze.ts';
import { type Drawn, NEAREST } from './nearest.ts';
import { hashes, mottle, pick, ramp } from './noise.ts';
import { AIR_DEPTH, blend, type Colour, type Planet, planetAt } from './planet.ts';
import { shadeArea } from './raster.ts';
import { disc, glow } from './strokes.ts';

interface Sky {
  readonly seed: number;
  readonly nebula: readonly [Colour, Colour];
  readonly planet: Planet;
  /** The corner that the planet fills, as shares of the width and height. */
  readonly corner: Point;
  /** From that corner to the planet's centre, in the picture's mean side, as is the radius. */
  readonly offset: Point;
  readonly radius: number;
}

const SKIES: Readonly<Record<Exclude<Drawn, 'surface'>, Sky>> = {
  cargo: {
    seed: 1,
    nebula: [
      [24, 52, 92],
      [58, 40, 88],
    ],
    planet: {
      ground: [
        [10, 34, 72],
        [12, 42, 84],
        [14, 50, 94],
        [22, 72, 108],
        [58, 80, 62],
        [104, 98, 72],
      ],
      cloud: [122, 150, 184],
      overcast: 0.26,
      air: [104, 168, 236],
      banding: 1,
      sun: { x: -0.42, y: -0.89, z: -0.18 },
    },
    corner: { x: 1, y: 1 },
    offset: { x: -0.14, y: 0.42 },
    radius: 0.76,
  },
  habitat: {
    seed: 2,
    nebula: [
      [74, 40, 58],
      [30, 46, 80],
    ],
    planet: {
      ground: [
        [70, 44, 34],
        [128, 88, 58],
        [160, 134, 102],
        [106, 74, 56],
        [172, 152, 124],
      ],
      cloud: [186, 170, 146],
      overcast: 0.2,
      air: [206, 172, 132],
      banding: 9,
      sun: { x: 0.2, y: -0.97, z: -0.12 },
    },
    corner: { x: 0, y: 1 },
    offset: { x: 0.06, y: 0.22 },
    radius: 0.58,
  },
  hull: {
    seed: 3,
    nebula: [
      [22, 62, 70],
      [36, 42, 84],
    ],
    planet: {
      ground: [
        [46, 32, 30],
        [72, 44, 36],
        [116, 64, 42],
        [134, 82, 54],
        [150, 108, 78],
      ],
      cloud: [176, 156, 142],
      overcast: 0.14,
      air: [176, 154, 156],
      banding: 1,
      sun: { x: -0.72, y: -0.64, z: -0.27 },
    },
    corner: { x: 1, y: 1 },
    offset: { x: 0.06, y: 0.46 },
    radius: 0.9,
  },
};

const STAR_COLOURS = ['#dbe7f0', '#dbe7f0', '#a9c6ff', '#ffe2bd'] as const;
const STAR_COUNT = 900;
/** The picture's mean side, in pixels, at which each layer stops gaining detail. */
const NEBULA_DETAIL = 260;
const PLANET_DETAIL = 1500;

function paintNebula(pen: Pen, { nebula, seed }: Sky, size: Point): void {
  shadeArea(pen, { x: 0, y: 0 }, size, NEBULA_DETAIL, (x, y) => {
    const gas = mottle(x * 0.5 + seed * 0.3, y * 0.5 + mottle(x * 0.4, y * 0.4) * 0.15);
    const belt = 1 - ramp(0, 0.75, Math.abs(x / size.x + y / size.y - 0.55 - seed * 0.1));
    const colour = blend(...nebula, ramp(0.35, 0.65, mottle(y * 0.3, x * 0.3 + seed * 0.2)));
    return [blend([3, 5, 10], colour, ramp(0.25, 0.95, gas) * (0.1 + belt * 0.5)), 1];
  });
}

function paintStars(pen: Pen, { seed }: Sky, size: Point): void {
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

function paintPlanet(pen: Pen, sky: Sky, size: Point, detail: number): void {
  const { corner, offset, radius, planet } = sky;
  const centre = { x: corner.x * size.x + offset.x, y: corner.y * size.y + offset.y };
  const reach = radius * (1 + AIR_DEPTH);
  const from = { x: Math.max(0, centre.x - reach), y: Math.max(0, centre.y - reach) };
  const to = { x: Math.min(size.x, centre.x + reach), y: Math.min(size.y, centre.y + reach) };
  shadeArea(pen, from, to, detail, (x, y) => {
    const [across, down] = [x - centre.x, y - centre.y];
    if (across * across + down * down >= reach * reach) return [planet.air, 0];
    return planetAt(planet, across / radius, down / radius);
  });
}

/** Fills so many pixels with a setting's sky: gas, stars and a planet's limb, or Titan's haze. */
export function paintBackdrop(context: Pen, width: number, height: number, setting: Setting): void {
  const meanSide = Math.sqrt(width * height);
  if (meanSide === 0) return;
  const size = { x: width / meanSide, y: height / meanSide };
  context.save();
  context.scale(meanSide, meanSide);
  const drawn = NEAREST[setting];
  if (drawn === 'surface') {
    paintHaze(context, size);
  } else {
    const sky = SKIES[drawn];
    paintNebula(context, sky, size);
    paintStars(context, sky, size);
    paintPlanet(context, sky, size, Math.min(meanSide, PLANET_DETAIL));
  }
  context.restore();
}
