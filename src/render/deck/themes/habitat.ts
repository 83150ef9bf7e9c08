import { faded } from '../../palette.ts';
import type { Pen } from '../../pen.ts';
import { paintBedding } from '../cloth.ts';
import { lockers } from '../crate.ts';
import { louvres, pipes, slab } from '../fittings.ts';
import { contour, type Joins } from '../joins.ts';
import { cabinets, fan, manifold, tanks } from '../machinery.ts';
import { LAMPLIGHT } from '../shadows.ts';
import { type Sky, starrySky } from '../sky.ts';
import { black, fillBox, lines, spread, WHOLE_SQUARE, white } from '../strokes.ts';
import type { Spot } from '../survey.ts';
import type { Theme } from '../theme.ts';
import { alongRun, builtWall, paintArmour } from '../wall.ts';
import { paintGrime } from '../washes.ts';
import { paintHabitatFloor } from './habitat-floor.ts';

const SKY: Sky = {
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
};

function dressCabinWall(spot: Spot, joins: Joins): void {
  const { pen } = spot;
  lines(pen, faded('#a86a48', 0.75), 0.035, contour(joins, 0.13, 0.07));
  pipes(pen, '#4b4640', 0.05, contour(joins, 0.3, 0.04));
  alongRun(spot, joins, (chance) => {
    fillBox(pen, '#35332f', [0, 0, 1, 0.22]);
    for (const x of [-0.4, -0.2, 0, 0.2, 0.4]) fillBox(pen, black(0.4), [x, 0, 0.03, 0.22]);
    fillBox(pen, white(0.07), [0, -0.05, 1, 0.05]);
    if (chance < 0.2) {
      slab(pen, '#524d46', [0, 0, 0.46, 0.36], 0.05);
      louvres(pen, [0, 0, 0.32, 0.22], 3);
    }
  });
}

function paintFace({ pen, square }: Spot, isOutside: boolean): void {
  if (!isOutside) return;
  if ((square.x + square.y) % 3 === 0) {
    fillBox(pen, '#15191f', [0, -0.41, 0.62, 0.13], 0.06);
    fillBox(pen, '#5f86a3', [0, -0.41, 0.54, 0.06], 0.03);
  } else {
    paintArmour(pen, '#5b564f', '#797268');
  }
}

function paintKerbTop(pen: Pen): void {
  fillBox(pen, '#3d4a55', WHOLE_SQUARE);
  for (const x of spread(-0.375, 0.375, 4)) fillBox(pen, '#a9b6c0', [x, 0, 0.15, 1]);
}

export const HABITAT: Theme = {
  backdrop: starrySky(SKY),
  floor: paintHabitatFloor,
  wear: paintGrime,
  doorWarning: 0.3,
  wall: builtWall({
    rim: '#797268',
    rimWidth: 0.2,
    core: '#181614',
    relief: -1,
    face: paintFace,
    dress: dressCabinWall,
  }),
  plant: { metal: '#35322e', machines: [tanks, fan, cabinets, manifold] },
  lamp: { colour: '#ffdcae', strength: 0.62, spacing: 4, width: 0.62 },
  shadows: LAMPLIGHT,
  stock: { steels: ['#6f7f8e', '#6a7f84'], lids: [lockers(2), lockers(3)] },
  kerb: { margin: 0.06, top: paintKerbTop },
  cloth: '#96835f',
  bundle: paintBedding,
  desk: '#615c55',
};
