import { ORIGIN } from '../../geometry.ts';
import type { Pen } from '../../pen.ts';
import { paintFreight } from '../cloth.ts';
import { type Lid, paintCornerCaps } from '../crate.ts';
import { bolts, HAZARD_BLACK, HAZARD_YELLOW, recess, slab } from '../fittings.ts';
import { contour, type Joins, outline } from '../joins.ts';
import type { Machine } from '../machinery.ts';
import { LAMPLIGHT } from '../shadows.ts';
import {
  black,
  disc,
  fillBox,
  glow,
  gradient,
  lines,
  polygon,
  spread,
  toned,
  WHOLE_SQUARE,
} from '../strokes.ts';
import type { Spot } from '../survey.ts';
import type { Theme } from '../theme.ts';
import { alongRun, builtWall } from '../wall.ts';
import { paintFoundryFloor, paintScorch } from './foundry-floor.ts';
import { paintFoundrySky } from './foundry-sky.ts';

const MELT = '#ff9a3c';

/** Firebrick, round a runner of molten metal that joins up as the wall does. */
function dressRunner(spot: Spot, joins: Joins): void {
  const { pen } = spot;
  polygon(pen, '#3d1810', outline(joins, 0.33, 0.06));
  lines(pen, '#7c3519', 0.13, contour(joins, 0.44, 0.03));
  lines(pen, '#b8702f', 0.035, contour(joins, 0.47, 0.02));
  alongRun(spot, joins, (chance) => {
    if (chance < 0.3) {
      slab(pen, '#3d3937', [0, 0, 0.5, 0.74]);
      bolts(pen, [0, 0, 0.34, 0.58], 0.04);
    } else if (chance < 0.6) {
      for (const x of spread(-0.3, 0.3, 4)) fillBox(pen, '#221b18', [x, 0, 0.07, 0.42]);
    }
  });
}

function paintBrickwork({ pen }: Spot): void {
  fillBox(pen, black(0.35), [0, -0.355, 0.66, 0.016]);
  for (const x of [-0.17, 0.17]) fillBox(pen, black(0.4), [x, -0.42, 0.02, 0.13]);
  for (const x of [-0.32, 0, 0.32]) fillBox(pen, black(0.4), [x, -0.3, 0.02, 0.11]);
}

const crucible: Machine = (pen, metal) => {
  slab(pen, metal, [0, 0, 1, 0.16]);
  disc(pen, black(0.7), 0.01, 0.02, 0.46);
  disc(pen, toned(metal, 1.3), 0, 0, 0.42);
  disc(pen, '#4d1c10', 0, 0, 0.34);
  disc(pen, '#a84c1c', 0, 0, 0.29);
  glow(pen, '#ffd98a', 0.9, ORIGIN, 0.34);
};

const ingots: Lid = (pen, steel) => {
  recess(pen, toned(steel, 0.35), [0, 0, 0.66, 0.66]);
  for (const y of spread(-0.22, 0.22, 3)) slab(pen, steel, [0, y, 0.62, 0.17], 0.03);
  for (const x of [-0.14, 0.14]) {
    slab(pen, '#9aa4ae', [x, 0, 0.18, 0.58], 0.03);
    recess(pen, black(0.25), [x, 0, 0.07, 0.18]);
  }
};

/** A casting still cooling in its box. */
const mouldBox: Lid = (pen, steel) => {
  recess(pen, toned(steel, 0.35), [0, 0, 0.58, 0.58]);
  for (const x of spread(-0.17, 0.17, 3)) {
    fillBox(
      pen,
      gradient(pen, [0, -0.2, 0, 0.2], ['#6a2414', '#c26a2c', '#6a2414']),
      [x, 0, 0.1, 0.42],
      0.03,
    );
  }
  paintCornerCaps(pen);
};

function paintKerbTop(pen: Pen): void {
  fillBox(pen, HAZARD_BLACK, WHOLE_SQUARE);
  for (const x of spread(-1 / 3, 1 / 3, 3)) fillBox(pen, HAZARD_YELLOW, [x, 0, 0.18, 1]);
}

export const FOUNDRY: Theme = {
  backdrop: paintFoundrySky,
  floor: paintFoundryFloor,
  wear: paintScorch,
  doorWarning: 0.6,
  wall: builtWall({
    rim: '#62524a',
    rimWidth: 0.26,
    core: '#170f0c',
    relief: -1,
    face: paintBrickwork,
    dress: dressRunner,
  }),
  plant: { metal: '#3d3937', machines: [crucible] },
  lamp: { colour: MELT, strength: 0.74, spacing: 5, width: 0.36 },
  shadows: LAMPLIGHT,
  stock: { steels: ['#76818e', '#7b8088'], lids: [ingots, mouldBox] },
  kerb: { margin: 0.06, top: paintKerbTop },
  cloth: '#91805e',
  bundle: paintFreight,
  desk: '#55504c',
};
