import { clamp } from '../../../numbers/range.ts';
import { FULL_TURN, QUARTER_TURN } from '../../geometry.ts';
import type { Pen } from '../../pen.ts';
import { bolts, recess } from '../fittings.ts';
import { edgesOf } from '../joins.ts';
import { hash, hashes, mottle, ramp } from '../noise.ts';
import { blockChance, paintJoints, paintPlate, paintScuffs } from '../plating.ts';
import { blend, raster } from '../raster.ts';
import { black, fillBox, lines, type Patch, polygon, spread, turned, white } from '../strokes.ts';
import type { Spot } from '../survey.ts';
import { repeating, type Wash } from '../washes.ts';

const WEATHER_PIXELS = 512;

/** Blooms of rust, darkest where the steel has gone furthest. */
const paintRust: Wash = repeating(
  () =>
    raster(WEATHER_PIXELS, WEATHER_PIXELS, (x, y) => {
      const rot = mottle(x + 0.3, y) * 0.65 + mottle(y * 5, x * 5) * 0.35;
      const colour = blend([96, 60, 38], [62, 38, 27], ramp(0.53, 0.68, rot));
      return [colour, ramp(0.48, 0.62, rot) * 0.6];
    }),
  9,
);

/** The last of the air, frozen on to the deck. */
const paintFrost: Wash = repeating(
  () =>
    raster(WEATHER_PIXELS * 1.5, WEATHER_PIXELS * 1.5, (x, y) => {
      const cold = mottle(y + 0.6, x + 0.2) * 0.72 + mottle(x * 7, y * 7) * 0.28;
      const crystal = hash({ x: x * WEATHER_PIXELS * 1.5, y: y * WEATHER_PIXELS * 1.5 }, 2) ** 4;
      return [[178, 202, 216], ramp(0.52, 0.72, cold) * (0.2 + crystal * 0.22)];
    }),
  13,
);

export function paintDecay(pen: Pen, area: Patch): void {
  paintRust(pen, area);
  paintFrost(pen, area);
}

/** A plate torn away to the ribs. They are close and lit, so that it still reads as floor. */
function paintTear({ pen, square }: Spot): void {
  const between = hashes(square, 11);
  const tilt = between(0, FULL_TURN);
  const edge = spread(tilt, tilt + FULL_TURN * (13 / 14), 14).map((angle, corner) => {
    const reach = corner % 2 === 0 ? between(0.4, 0.62) : between(0.24, 0.42);
    return {
      x: clamp(Math.cos(angle) * reach, -0.47, 0.47),
      y: clamp(Math.sin(angle) * reach, -0.47, 0.47),
    };
  });
  pen.save();
  polygon(pen, '#0f1214', edge);
  pen.clip();
  lines(pen, '#4b3a2c', 0.03, [[-0.5, between(-0.2, 0.2), 0.5, between(-0.2, 0.2)]]);
  for (const x of spread(-0.4, 0.4, 6)) fillBox(pen, '#30373a', [x, 0, 0.07, 1]);
  pen.restore();
  lines(pen, white(0.3), 0.022, edgesOf(edge));
}

/** A plate that has sprung at one corner. */
function paintBuckle({ pen, square }: Spot): void {
  const between = hashes(square, 12);
  turned(pen, Math.floor(between(0, 4)) * QUARTER_TURN, () => {
    const [across, down] = [between(-0.15, 0.2), between(-0.15, 0.2)];
    const crease = [
      { x: across, y: -0.48 },
      { x: -0.48, y: down },
    ];
    polygon(pen, black(0.42), [...crease, { x: -0.48, y: -0.48 }]);
    polygon(pen, '#4d5659', [...crease, { x: -0.3, y: -0.3 }]);
  });
}

/** Long plates with their paint gone, some sprung and some torn open. */
export function paintDerelictFloor(spot: Spot): void {
  const { pen, square } = spot;
  const damage = hash(square, 13) + blockChance(spot, 3, 3, 14) * 0.3;
  paintPlate(spot, '#363f41', 0.4);
  if (blockChance(spot, 2, 1, 15) < 0.35) {
    for (const y of spread(-0.36, 0.36, 5)) recess(pen, black(0.14), [0, y, 0.84, 0.06]);
  }
  bolts(pen, [0, 0, 0.82, 0.82], 0.026, 0.3);
  if (damage < 0.23) paintTear(spot);
  else if (damage < 0.33) paintBuckle(spot);
  paintScuffs(spot);
  paintJoints(spot, 0.55);
}
