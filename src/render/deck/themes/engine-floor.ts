import type { Pen } from '../../pen.ts';
import { pipes, recess } from '../fittings.ts';
import { repeating, type Wash } from '../markings.ts';
import { mottle, ramp } from '../noise.ts';
import { blend } from '../planet.ts';
import { paintJoints, paintPlate, paintScuffs } from '../plating.ts';
import { raster } from '../raster.ts';
import { black, fillBox, QUARTER_TURN, spread, strokeBox, turned, white } from '../strokes.ts';
import type { Spot } from '../survey.ts';

const COOLANT = '#2d565e';
const BARS = spread(-0.4, 0.4, 5);

/** The glow of the drive, far below the gratings. */
export const paintHeat: Wash = repeating(
  () =>
    raster(256, 256, (x, y) => {
      const heat = mottle(x, y);
      const ember = blend([14, 11, 15], [76, 24, 20], ramp(0.38, 0.58, heat));
      return [blend(ember, [128, 48, 26], ramp(0.56, 0.78, heat)), 1];
    }),
  17,
);

/** A pair of mains. The grating goes over them, so that they are plainly under foot. */
function paintMains(pen: Pen): void {
  fillBox(pen, black(0.6), [0, 0, 1, 0.86]);
  pipes(pen, COOLANT, 0.28, [
    [-0.5, -0.19, 0.5, -0.19],
    [-0.5, 0.19, 0.5, 0.19],
  ]);
}

function paintGrating(pen: Pen): void {
  for (const y of BARS) fillBox(pen, '#23272e', [0, y + 0.1, 1, 0.045]);
  for (const x of spread(-0.375, 0.375, 7)) {
    fillBox(pen, '#30353d', [x, 0, 0.056, 1]);
    fillBox(pen, white(0.08), [x - 0.02, 0, 0.016, 1]);
  }
  strokeBox(pen, '#343a43', 0.07, [0, 0, 0.93, 0.93]);
}

function paintFootplate(spot: Spot): void {
  const { pen } = spot;
  paintPlate(spot, '#353a43', 0.16);
  for (const y of spread(-0.3, 0.3, 3)) {
    for (const x of spread(-0.3, 0.3, 3)) recess(pen, black(0.22), [x, y, 0.1, 0.1], 0);
  }
  paintScuffs(spot);
}

/** Open gratings over heat and pipework, crossed by walkways of solid plate. */
export function paintEngineFloor(spot: Spot): void {
  const { pen, square } = spot;
  if (square.y % 6 === 1 || square.x % 8 === 1) {
    paintFootplate(spot);
  } else {
    if (square.y % 6 === 4) paintMains(pen);
    if (square.x % 16 === 5) turned(pen, QUARTER_TURN, () => paintMains(pen));
    paintGrating(pen);
  }
  paintJoints(spot, 0.6);
}
