import type { Pen } from '../../pen.ts';
import { paintFoilBundle } from '../cloth.ts';
import { avionics, gyroscope } from '../crate.ts';
import { bolts, louvres, pipes } from '../fittings.ts';
import { contour, type Joins, outline } from '../joins.ts';
import { cabinets, dish, solarPanel, tanks } from '../machinery.ts';
import { hash } from '../noise.ts';
import { SUNLIGHT } from '../shadows.ts';
import { type Sky, starrySky } from '../sky.ts';
import { black, fillBox, lines, polygon, spread, WHOLE_SQUARE, white } from '../strokes.ts';
import type { Spot } from '../survey.ts';
import type { Theme } from '../theme.ts';
import { alongRun, builtWall } from '../wall.ts';
import { paintGrime } from '../washes.ts';
import { paintHullFloor } from './hull-floor.ts';

const SKY: Sky = {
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
};

function dressSuperstructure(spot: Spot, joins: Joins): void {
  const { pen, square } = spot;
  polygon(pen, black(hash(square, 21) * 0.12), outline(joins, 0.2, 0.05));
  lines(pen, black(0.35), 0.016, contour(joins, 0.27, 0.03));
  alongRun(spot, joins, (chance) => {
    if (chance < 0.4) louvres(pen, [0, 0, 0.6, 0.28], 3);
    else pipes(pen, '#8b929b', 0.07, [[-0.42, 0, 0.42, 0]]);
    bolts(pen, [0, 0, 0.84, 0.3], 0.025);
  });
}

function paintKerbTop(pen: Pen): void {
  fillBox(pen, '#33201d', WHOLE_SQUARE);
  for (const x of spread(-0.4375, 0.4375, 8)) {
    fillBox(pen, '#aeb7c2', [x, 0, 0.06, 1]);
    fillBox(pen, white(0.6), [x - 0.02, 0, 0.02, 1]);
  }
}

export const HULL: Theme = {
  backdrop: starrySky(SKY),
  floor: paintHullFloor,
  wear: paintGrime,
  doorWarning: 0.5,
  wall: builtWall({
    rim: '#757d88',
    rimWidth: 0.06,
    core: '#757d88',
    relief: 1,
    dress: dressSuperstructure,
  }),
  plant: { metal: '#767e89', machines: [tanks, dish, cabinets, solarPanel, solarPanel] },
  lamp: { colour: '#ffe9c8', strength: 0.4, spacing: 5, width: 0.2 },
  shadows: SUNLIGHT,
  stock: { steels: ['#8795a6', '#7f92a3'], lids: [avionics, gyroscope] },
  kerb: { margin: 0.025, top: paintKerbTop },
  cloth: '#9c8348',
  bundle: paintFoilBundle,
  desk: '#4a596a',
};
