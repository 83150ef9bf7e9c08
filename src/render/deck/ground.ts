import { SIDES } from '../../grid/square.ts';
import { FULL_TURN } from '../geometry.ts';
import type { Pen } from '../pen.ts';
import { paintCargoFloor } from './cargo-floor.ts';
import { paintPattern } from './markings.ts';
import { NEAREST } from './nearest.ts';
import { hash, hashes, mottle, ramp } from './noise.ts';
import { paintBoulder } from './outcrop.ts';
import { blend } from './planet.ts';
import { paintJoints } from './plating.ts';
import { raster } from './raster.ts';
import { roomAt } from './rooms.ts';
import { deckJoins } from './silhouette.ts';
import {
  black,
  disc,
  fillBox,
  glow,
  gradient,
  type Patch,
  polygon,
  spread,
  turned,
  WHOLE_SQUARE,
  white,
} from './strokes.ts';
import { angleToward, type Spot } from './survey.ts';

/** The sand repeats after so many squares. */
const SAND_SPAN = 17;
const SAND_PIXELS = 768;
const RIPPLES = { across: 38, down: 15 };

let sand: OffscreenCanvas | undefined;

/** Dark, tarry sand, rippled by the wind, with paler ice showing through. */
function buildSand(): OffscreenCanvas {
  return raster(SAND_PIXELS, SAND_PIXELS, (x, y) => {
    const drift = mottle(x, y);
    const phase = x * RIPPLES.across + y * RIPPLES.down + mottle(y * 2, x * 2) * 7;
    const ripple = Math.sin(phase * FULL_TURN) * (1 - ramp(0.4, 0.58, drift));
    const relief = mottle(x * 3, y * 3) - mottle(x * 3 + 0.004, y * 3 + 0.004);
    const grain = hash({ x: x * SAND_PIXELS, y: y * SAND_PIXELS }, 1) - 0.5;
    const light = 1 + ripple * 0.08 - relief * 1.6 + grain * 0.09;
    const [red, green, blue] = blend([66, 55, 45], [88, 78, 66], ramp(0.4, 0.7, drift));
    return [[red * light, green * light, blue * light], 1];
  });
}

export function paintSand(pen: Pen, area: Patch): void {
  sand ??= buildSand();
  paintPattern(pen, sand, SAND_SPAN, area);
}

export function isOutdoors({ setting, board, square }: Spot): boolean {
  return NEAREST[setting] === 'surface' && roomAt(board, square)?.open === true;
}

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

/** Loose stones: slow going, and plainly no cover. */
export function paintScree(spot: Spot): void {
  const between = hashes(spot.square, 91);
  glow(spot.pen, '#050506', 0.6, { x: 0, y: 0 }, 0.8);
  const rows = spread(-0.33, 0.33, 4);
  rows
    .flatMap((y) => rows.map((x) => ({ x: x + between(-0.09, 0.09), y: y + between(-0.09, 0.09) })))
    .forEach((centre, stone) => {
      paintBoulder(spot, 92 + stone, centre, between(0.04, 0.11));
    });
}

/** The ground falls away in a broken bluff where the map ends. */
export function paintBluff(spot: Spot): void {
  const { pen, square } = spot;
  const joins = deckJoins(spot);
  const between = hashes(square, 89);
  for (const side of SIDES.filter((each) => !joins(each))) {
    turned(pen, angleToward(side), () => {
      fillBox(pen, gradient(pen, [0, -0.5, 0, 0.2], [black(0.45), black(0)]), WHOLE_SQUARE);
      const lip = spread(0.5, -0.5, 6).map((x) => ({
        x,
        y: Math.abs(x) === 0.5 ? -0.42 : between(-0.48, -0.34),
      }));
      polygon(pen, '#16120f', [{ x: -0.5, y: -0.5 }, { x: 0.5, y: -0.5 }, ...lip]);
    });
  }
}
