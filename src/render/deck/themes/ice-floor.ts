import { allSquares } from '../../../grid/board.ts';
import { type Point, plus, type Square, type Vector } from '../../../grid/square.ts';
import { mix } from '../../geometry.ts';
import { faded } from '../../palette.ts';
import type { Pen } from '../../pen.ts';
import { louvres } from '../fittings.ts';
import { isOutdoors } from '../ground.ts';
import { hash, hashes, mottle, ramp } from '../noise.ts';
import { paintJoints, paintPlate } from '../plating.ts';
import { blend, brightened, raster } from '../raster.ts';
import { type Patch, spread } from '../strokes.ts';
import { EAST, SOUTH, type Spot } from '../survey.ts';
import { repeating, type Wash } from '../washes.ts';

const SHEET_PIXELS = 768;
/** Cracks run between the knots of a net, which are about so many squares apart. */
const FLOE = 5;

/** Dark, clear ice under drifts of snow, which the light catches on one side. */
const paintSheet: Wash = repeating(
  () =>
    raster(SHEET_PIXELS, SHEET_PIXELS, (x, y) => {
      const depth = mottle(x + y, y * 2);
      const lee = depth - mottle(x + y + 0.008, y * 2 + 0.008);
      const cover = ramp(0.46, 0.58, depth);
      const grain = hash({ x: x * SHEET_PIXELS, y: y * SHEET_PIXELS }, 4) - 0.5;
      const light = 1 + (grain * 0.06 - lee * 2) * (0.25 + cover * 0.75);
      const bare = blend([38, 54, 68], [54, 72, 87], ramp(0.25, 0.5, depth));
      const colour = blend(bare, [84, 96, 108], cover);
      return [brightened(colour, light), 1];
    }),
  29,
);

function knotAt(cell: Square): Point {
  return { x: (cell.x + hash(cell, 150) * 0.8) * FLOE, y: (cell.y + hash(cell, 151) * 0.8) * FLOE };
}

function paintCrack(pen: Pen, cell: Square, direction: Vector): void {
  const between = hashes(cell, 152 + direction.x);
  if (between(0, 1) < 0.25) return;
  const [from, to] = [knotAt(cell), knotAt(plus(cell, direction))];
  const width = between(0.02, 0.07);
  pen.beginPath();
  for (const share of spread(0, 1, 10)) {
    const stray = share % 1 === 0 ? 0 : 0.2;
    pen.lineTo(
      mix(from.x, to.x, share) + between(-stray, stray),
      mix(from.y, to.y, share) + between(-stray, stray),
    );
  }
  for (const [ink, weight] of [
    [faded('#9cc8e0', 0.13), width * 3.4],
    [faded('#10222f', 0.6), width],
  ] as const) {
    pen.strokeStyle = ink;
    pen.lineWidth = weight;
    pen.stroke();
  }
}

export function paintIceField(pen: Pen, area: Patch): void {
  paintSheet(pen, area);
  const [x, y, width, height] = area;
  const first = {
    x: Math.floor((x - width / 2) / FLOE) - 2,
    y: Math.floor((y - height / 2) / FLOE) - 2,
  };
  const net = { width: Math.ceil(width / FLOE) + 4, height: Math.ceil(height / FLOE) + 4 };
  for (const cell of allSquares(net)) {
    for (const direction of [EAST, SOUTH]) paintCrack(pen, plus(first, cell), direction);
  }
}

/** A faint grid over the ice, or warm, ribbed matting inside the base. */
export function paintIceFloor(spot: Spot): void {
  if (isOutdoors(spot)) {
    paintJoints(spot, 0.17);
    return;
  }
  paintPlate(spot, '#48443f', 0.14);
  louvres(spot.pen, [0, 0, 0.8, 0.8], 5, 0.16);
  paintJoints(spot, 0.5);
}
