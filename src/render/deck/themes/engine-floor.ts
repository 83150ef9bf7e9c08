import { QUARTER_TURN } from '../../geometry.ts';
import type { Pen } from '../../pen.ts';
import { pipes, recess } from '../fittings.ts';
import { mottle, ramp } from '../noise.ts';
import { paintJoints, paintPlate, paintScuffs } from '../plating.ts';
import { blend, raster } from '../raster.ts';
import { black, fillBox, spread, strokeBox, turned, WHOLE_SQUARE, white } from '../strokes.ts';
import type { Spot } from '../survey.ts';
import { repeating, type Wash } from '../washes.ts';

const COOLANT = '#2d565e';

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

/** The grating goes over it, so that it is plainly under foot. */
function paintMain(pen: Pen): void {
  pipes(pen, COOLANT, 0.24, [[-0.5, 0, 0.5, 0]]);
}

function paintGrating(pen: Pen): void {
  fillBox(pen, '#30353d55', WHOLE_SQUARE);
  for (const x of spread(-0.375, 0.375, 7)) {
    fillBox(pen, '#30353d', [x, 0, 0.056, 1]);
    fillBox(pen, white(0.08), [x - 0.02, 0, 0.016, 1]);
  }
  strokeBox(pen, '#343a43', 0.07, [0, 0, 0.93, 0.93]);
}

function paintFootplate(spot: Spot): void {
  const { pen } = spot;
  paintPlate(spot, '#353a43', 0.16);
  for (const y of [-0.36, 0.36]) {
    for (const x of [-0.36, 0.36]) recess(pen, black(0.16), [x, y, 0.06, 0.06], 0);
  }
  paintScuffs(spot);
}

/** Solid plate, crossed by trenches whose gratings show heat and pipework. */
export function paintEngineFloor(spot: Spot): void {
  const { pen, square } = spot;
  const [runsAcross, runsDown] = [square.y % 6 === 3, square.x % 9 === 8];
  if (runsAcross || runsDown) {
    turned(pen, runsAcross ? 0 : QUARTER_TURN, () => {
      if (!(runsAcross && runsDown)) paintMain(pen);
      paintGrating(pen);
    });
  } else {
    paintFootplate(spot);
  }
  paintJoints(spot, 0.6);
}
