import { allSquares } from '../../../grid/board.ts';
import type { Square } from '../../../grid/square.ts';
import { faded } from '../../palette.ts';
import { paintPlant } from '../foliage.ts';
import { hash, hashes, pick } from '../noise.ts';
import { paintJoints, paintPlate } from '../plating.ts';
import { fillBox, lines, spread, toned, WHOLE_SQUARE } from '../strokes.ts';
import type { Spot } from '../survey.ts';

const SOIL = '#2e2a21';
/** Beds are laid out in blocks of this size, each with a path along its top and its left. */
const PLOT = { width: 6, height: 3 };

type Crop = (spot: Spot) => void;

const lettuces: Crop = (spot) => {
  for (const [index, { x, y }] of allSquares({ width: 3, height: 3 }).entries()) {
    paintPlant(
      spot,
      100 + index,
      { x: (x - 1) / 3, y: (y - 1) / 3 },
      0.11 + hash(spot.square, index) * 0.05,
    );
  }
};

function drills(colours: readonly [string, ...string[]]): Crop {
  return ({ pen, square }) => {
    const between = hashes(square, 110);
    for (const y of spread(-0.36, 0.36, 4)) {
      for (const x of spread(-0.44, 0.44, 9)) {
        lines(pen, pick(colours, between(0, 1)), 0.06, [
          [x, y + 0.08, x + between(-0.04, 0.04), y - between(0.04, 0.11)],
        ]);
      }
    }
  };
}

const CROPS: readonly [Crop, ...Crop[]] = [
  lettuces,
  drills(['#44633a', '#395636', '#516c3e']),
  lettuces,
  drills(['#5e6439', '#4d5c36', '#6a6a3e']),
  drills(['#54394a', '#44503c', '#4a3444']),
];

function isBed({ x, y }: Square): boolean {
  return x % PLOT.width !== 1 && y % PLOT.height !== 1;
}

/** Seedlings sunk flush with the paths. They cast no shadow, so that none is taken for cover. */
function paintBed(spot: Spot): void {
  const { pen, square } = spot;
  const plot = {
    x: Math.floor((square.x - 1) / PLOT.width),
    y: Math.floor((square.y - 1) / PLOT.height),
  };
  paintPlate(spot, SOIL, 0.14);
  for (const y of spread(-1 / 3, 1 / 3, 3)) fillBox(pen, faded('#3a5434', 0.35), [0, y, 1, 0.2]);
  pick(CROPS, hash(plot, 111))(spot);
  fillBox(pen, faded('#1c241a', 0.25), WHOLE_SQUARE);
}

function paintPath(spot: Spot): void {
  const { pen, square } = spot;
  const between = hashes(square, 112);
  fillBox(pen, '#323b30', WHOLE_SQUARE);
  for (const y of [-0.245, 0.245]) {
    for (const x of [-0.245, 0.245])
      fillBox(pen, toned('#474d48', between(0.92, 1.08)), [x, y, 0.45, 0.45], 0.04);
  }
}

export function paintGreenhouseFloor(spot: Spot): void {
  (isBed(spot.square) ? paintBed : paintPath)(spot);
  paintJoints(spot, 0.4);
}
