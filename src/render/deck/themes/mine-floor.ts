import { BOTH_WAYS, QUARTER_TURN } from '../../geometry.ts';
import { hash, hashes, mottle, ramp } from '../noise.ts';
import { paintJoints } from '../plating.ts';
import { blend, brightened, raster } from '../raster.ts';
import { black, fillBox, spread, turned } from '../strokes.ts';
import type { Spot } from '../survey.ts';
import { tracksAt } from '../tracks.ts';
import { repeating, type Wash } from '../washes.ts';

const DUST_PIXELS = 640;
const GAUGE = 0.21;

/** Trodden rock dust. It is pale for a floor, since a mine is seldom lit. */
export const paintDust: Wash = repeating(
  () =>
    raster(DUST_PIXELS, DUST_PIXELS, (x, y) => {
      const relief = mottle(x * 2, y * 2) - mottle(x * 2 + 0.005, y * 2 + 0.005);
      const grain = hash({ x: x * DUST_PIXELS, y: y * DUST_PIXELS }, 3) - 0.5;
      const light = 1 - relief * 2 + grain * 0.12;
      const colour = blend([64, 53, 46], [88, 74, 61], ramp(0.3, 0.7, mottle(y, x)));
      return [brightened(colour, light), 1];
    }),
  13,
);

function paintSleepers({ pen, square }: Spot): void {
  const between = hashes(square, 26);
  for (const x of spread(-1 / 3, 1 / 3, 3)) {
    fillBox(pen, black(between(0.24, 0.4)), [x, between(-0.03, 0.03), 0.14, 0.68]);
  }
}

/** Two dull lines sunk in the dust, unlike a handrail's one bright pipe. */
function paintMetals({ pen }: Spot): void {
  for (const side of BOTH_WAYS) {
    fillBox(pen, black(0.4), [0, side * GAUGE, 1, 0.07]);
    fillBox(pen, '#716e6c', [0, side * GAUGE, 1, 0.032]);
  }
}

export function paintMineFloor(spot: Spot): void {
  const { pen, board, square } = spot;
  const between = hashes(square, 27);
  for (let left = between(-1, 6); left > 0; left--) {
    const [x, y, size] = [between(-0.44, 0.44), between(-0.44, 0.44), between(0.02, 0.05)];
    fillBox(pen, black(0.35), [x + 0.012, y + 0.014, size, size]);
    fillBox(pen, between(0, 1) < 0.12 ? '#a8904f' : '#75695f', [x, y, size, size]);
  }
  const { across, down } = tracksAt(board, square);
  for (const paint of [paintSleepers, paintMetals]) {
    if (across) paint(spot);
    if (down) turned(pen, QUARTER_TURN, () => paint(spot));
  }
  paintJoints(spot, 0.32);
}
