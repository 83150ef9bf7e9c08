import { ORIGIN } from '../../geometry.ts';
import type { Pen } from '../../pen.ts';
import { paintBale } from '../cloth.ts';
import { type Lid, paintCornerCaps } from '../crate.ts';
import { pipes, recess, slab } from '../fittings.ts';
import { contour, type Joins, segmentsAlong } from '../joins.ts';
import { cabinets, type Machine, tanks } from '../machinery.ts';
import { LAMPLIGHT } from '../shadows.ts';
import {
  black,
  disc,
  fillBox,
  lines,
  ring,
  spread,
  toned,
  turned,
  WHOLE_SQUARE,
} from '../strokes.ts';
import { angleToward, type Spot, wallSide } from '../survey.ts';
import type { Theme } from '../theme.ts';
import { alongRun, builtWall } from '../wall.ts';
import { CLINIC_BLUE, paintClinicFloor, paintCross } from './clinic-floor.ts';
import { paintClinicSky } from './clinic-sky.ts';

function paintMonitor(pen: Pen): void {
  fillBox(pen, '#10191d', [0, 0, 0.56, 0.34], 0.04);
  const beats = [0, 0, 0.04, -0.12, 0.1, 0, 0, 0];
  const trace = beats.map((y, step) => ({ x: step * 0.065 - 0.23, y }));
  lines(pen, '#86bcd8', 0.022, segmentsAlong(trace));
}

/** Smooth enamel with a blue stripe, and a monitor or a sign every so often. */
function dressEnamel(spot: Spot, joins: Joins): void {
  const { pen } = spot;
  lines(pen, CLINIC_BLUE, 0.06, contour(joins, 0.25, 0.05));
  alongRun(spot, joins, (chance) => {
    fillBox(pen, black(0.14), [0.49, 0, 0.02, 0.44]);
    if (chance < 0.14) paintMonitor(pen);
    else if (chance < 0.26) paintCross(pen, '#37708f', 0.34);
  });
}

const scanner: Machine = (pen, metal) => {
  disc(pen, black(0.4), 0.02, 0.03, 0.42);
  disc(pen, toned(metal, 1.15), 0, 0, 0.4);
  ring(pen, CLINIC_BLUE, 0.04, ORIGIN, 0.3);
  disc(pen, '#1b262c', 0, 0, 0.21);
};

const medicineChest: Lid = (pen, steel) => {
  slab(pen, steel, [0, 0, 0.6, 0.6]);
  disc(pen, '#2f6584', 0, 0, 0.23);
  paintCross(pen, '#cfd8da', 0.3);
  paintCornerCaps(pen);
};

const instruments: Lid = (pen, steel) => {
  recess(pen, toned(steel, 0.5), [0, 0, 0.62, 0.62]);
  for (const x of spread(-0.2, 0.2, 3)) {
    pipes(pen, x === 0 ? '#5b8aa4' : '#9aa6aa', 0.14, [[x, -0.16, x, 0.27]]);
    slab(pen, '#48525a', [x, -0.22, 0.07, 0.09]);
  }
  paintCornerCaps(pen);
};

/** A bed on a tubular frame, with its head to the wall if it has one. */
function paintCot(spot: Spot, cloth: string): void {
  const { pen } = spot;
  const head = wallSide(spot);
  turned(pen, head ? angleToward(head) : 0, () => {
    fillBox(pen, black(0.75), [0, 0.005, 0.78, 0.92], 0.1);
    fillBox(pen, '#a9b0ab', [0, 0, 0.72, 0.86], 0.08);
    fillBox(pen, black(0.3), [0.005, -0.275, 0.5, 0.2], 0.09);
    fillBox(pen, '#cdd1c9', [0, -0.29, 0.47, 0.17], 0.08);
    paintBale(pen, cloth, [0, 0.14, 0.74, 0.58], 0.09);
    fillBox(pen, '#c2c6bd', [0, -0.12, 0.74, 0.08], 0.04);
  });
}

function paintKerbTop(pen: Pen): void {
  fillBox(pen, '#aab5b8', WHOLE_SQUARE);
  for (const x of [-0.25, 0.25]) fillBox(pen, '#2f6584', [x, 0, 0.25, 1]);
}

export const CLINIC: Theme = {
  backdrop: paintClinicSky,
  floor: paintClinicFloor,
  doorWarning: 0.12,
  wall: builtWall({
    rim: '#808b8f',
    rimWidth: 0.08,
    core: '#808b8f',
    relief: 1,
    dress: dressEnamel,
  }),
  plant: { metal: '#859094', machines: [scanner, tanks, cabinets] },
  lamp: { colour: '#dcf6ff', strength: 0.36, spacing: 3, width: 0.7 },
  shadows: LAMPLIGHT,
  stock: { steels: ['#8493a3', '#8195a0'], lids: [medicineChest, instruments] },
  kerb: { margin: 0.05, top: paintKerbTop },
  cloth: '#9a9070',
  bundle: paintCot,
  desk: '#808b8f',
};
