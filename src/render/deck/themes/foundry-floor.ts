import { SIDES } from '../../../grid/square.ts';
import { ORIGIN } from '../../geometry.ts';
import { faded } from '../../palette.ts';
import { HAZARD_YELLOW, hatch, recess } from '../fittings.ts';
import { hash, hashes, mottle, ramp } from '../noise.ts';
import { blockChance, paintJoints } from '../plating.ts';
import { blend, raster } from '../raster.ts';
import {
  black,
  disc,
  fillBox,
  lines,
  ring,
  spread,
  toned,
  WHOLE_SQUARE,
  white,
} from '../strokes.ts';
import { beside, isWall, type Spot, wallSide } from '../survey.ts';
import { repeating, type Wash } from '../washes.ts';

const IRON = '#433c38';

/** Soot, with the straw and blue of overheated iron round its edges. */
export const paintScorch: Wash = repeating(
  () =>
    raster(512, 512, (x, y) => {
      const burn = mottle(x + 0.5, y + 0.2) * 0.75 + mottle(y * 4, x * 4) * 0.25;
      const temper = blend([110, 74, 40], [42, 42, 56], ramp(0.46, 0.58, burn));
      return [blend(temper, [8, 7, 8], ramp(0.52, 0.7, burn)), ramp(0.38, 0.72, burn) * 0.52];
    }),
  12,
);

/** Empty moulds, cut into the floor. */
function paintMoulds({ pen, square }: Spot): void {
  const isWheel = hash(square, 120) < 0.35;
  if (isWheel) {
    ring(pen, white(0.06), 0.13, { x: 0.012, y: 0.014 }, 0.24);
    ring(pen, '#26211f', 0.13, ORIGIN, 0.24);
    lines(pen, '#26211f', 0.06, [
      [-0.5, 0, 0.5, 0],
      [0, -0.24, 0, 0.24],
    ]);
    return;
  }
  fillBox(pen, '#26211f', [0, 0, 1, 0.06]);
  for (const x of spread(-0.3, 0.3, 3)) recess(pen, '#26211f', [x, 0, 0.16, 0.62], 0.05);
}

function paintSpatter({ pen, square }: Spot): void {
  const between = hashes(square, 121);
  for (let left = between(-8, 7); left > 0; left--) {
    const ink = between(0, 1) < 0.3 ? '#c9702f' : '#6a625c';
    disc(pen, ink, between(-0.42, 0.42), between(-0.42, 0.42), between(0.008, 0.022));
  }
}

/** A worn band of warning paint at the foot of each wall. */
function paintKeepClear(spot: Spot): void {
  const { pen } = spot;
  const walls = SIDES.filter((side) => isWall(beside(spot, side)));
  if (walls.length === 0) return;
  pen.save();
  pen.beginPath();
  for (const { x, y } of walls)
    pen.rect(x > 0 ? 0.2 : -0.5, y > 0 ? 0.2 : -0.5, x === 0 ? 1 : 0.3, y === 0 ? 1 : 0.3);
  pen.clip();
  fillBox(pen, black(0.3), WHOLE_SQUARE);
  hatch(pen, faded(HAZARD_YELLOW, 0.55), 0.17, 0.5);
  pen.restore();
}

/** Cast slabs two squares wide, with beds of moulds among them. */
export function paintFoundryFloor(spot: Spot): void {
  const { pen, square } = spot;
  const cast = hash({ x: Math.floor(square.x / 2), y: Math.floor(square.y / 2) }, 122);
  fillBox(pen, toned(IRON, 0.86 + cast * 0.28), WHOLE_SQUARE);
  if (blockChance(spot, 4, 2, 123) < 0.27 && !wallSide(spot)) paintMoulds(spot);
  const [right, low] = [square.x % 2 === 0 ? -1 : 1, square.y % 2 === 0 ? -1 : 1];
  fillBox(pen, black(0.45), [right * 0.48, 0, 0.04, 1]);
  fillBox(pen, black(0.45), [0, low * 0.48, 1, 0.04]);
  disc(pen, black(0.4), right * 0.34 + 0.01, low * 0.34 + 0.012, 0.05);
  disc(pen, '#5a524c', right * 0.34, low * 0.34, 0.04);
  paintKeepClear(spot);
  paintSpatter(spot);
  paintJoints(spot, 0.3);
}
