import { BOTH_WAYS } from '../../geometry.ts';
import type { Pen } from '../../pen.ts';
import { paintFreight } from '../cloth.ts';
import { braced, latched, ribbed } from '../crate.ts';
import {
  bolts,
  HAZARD_BLACK,
  HAZARD_YELLOW,
  hatch,
  louvres,
  pilotLight,
  pipes,
  slab,
} from '../fittings.ts';
import { contour, type Joins } from '../joins.ts';
import { cabinets, fan, manifold, tanks } from '../machinery.ts';
import { LAMPLIGHT } from '../shadows.ts';
import { type Sky, starrySky } from '../sky.ts';
import { fillBox, WHOLE_SQUARE } from '../strokes.ts';
import type { Spot } from '../survey.ts';
import type { Theme } from '../theme.ts';
import { alongRun, builtWall, paintArmour } from '../wall.ts';
import { paintGrime } from '../washes.ts';
import { paintCargoFloor } from './cargo-floor.ts';

const SKY: Sky = {
  seed: 1,
  nebula: [
    [24, 52, 92],
    [58, 40, 88],
  ],
  planet: {
    ground: [
      [10, 34, 72],
      [12, 42, 84],
      [14, 50, 94],
      [22, 72, 108],
      [58, 80, 62],
      [104, 98, 72],
    ],
    cloud: [122, 150, 184],
    overcast: 0.26,
    air: [104, 168, 236],
    banding: 1,
    sun: { x: -0.42, y: -0.89, z: -0.18 },
  },
  corner: { x: 1, y: 1 },
  offset: { x: -0.14, y: 0.42 },
  radius: 0.76,
};

function dressBulkhead(spot: Spot, joins: Joins): void {
  const { pen } = spot;
  pipes(pen, '#3c5066', 0.085, contour(joins, 0.32, 0.07));
  alongRun(spot, joins, (chance) => {
    pipes(pen, '#6b4d3a', 0.05, [[-0.5, -0.04, 0.5, -0.04]]);
    pipes(pen, '#39434e', 0.04, [[-0.5, 0.05, 0.5, 0.05]]);
    for (const end of BOTH_WAYS) fillBox(pen, '#2c3847', [end * 0.47, 0, 0.06, 0.58]);
    if (chance < 0.2) {
      slab(pen, '#364454', [0, 0, 0.44, 0.42]);
      louvres(pen, [-0.04, 0, 0.24, 0.28], 4);
      pilotLight(pen, chance < 0.1 ? '#d9a856' : '#79c4c0', 0.15, -0.11, 0.014);
    } else if (chance < 0.36) {
      slab(pen, '#48586b', [0, 0, 0.13, 0.5]);
    }
  });
}

function paintFace({ pen }: Spot, isOutside: boolean): void {
  if (isOutside) paintArmour(pen, '#3f4d5f', '#53657b');
  else bolts(pen, [0, -0.39, 0.6, 0], 0.022, 0.3);
}

function paintKerbTop(pen: Pen): void {
  fillBox(pen, HAZARD_BLACK, WHOLE_SQUARE);
  hatch(pen, HAZARD_YELLOW, 0.085, 0.25);
}

export const CARGO: Theme = {
  backdrop: starrySky(SKY),
  floor: paintCargoFloor,
  wear: paintGrime,
  doorWarning: 0.5,
  wall: builtWall({
    rim: '#53657b',
    rimWidth: 0.17,
    core: '#10161e',
    relief: -1,
    face: paintFace,
    dress: dressBulkhead,
  }),
  plant: { metal: '#283442', machines: [tanks, fan, cabinets, manifold] },
  lamp: { colour: '#cfe4ff', strength: 0.72, spacing: 4, width: 0.5 },
  shadows: LAMPLIGHT,
  stock: { steels: ['#6d7f94', '#657f88', '#778290'], lids: [braced, ribbed, latched] },
  kerb: { margin: 0.06, top: paintKerbTop },
  cloth: '#8a7b5a',
  bundle: paintFreight,
  desk: '#4a596a',
};
