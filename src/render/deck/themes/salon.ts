import { SIDES } from '../../../grid/square.ts';
import { BOTH_WAYS, FULL_TURN, ORIGIN, QUARTER_TURN } from '../../geometry.ts';
import type { Pen } from '../../pen.ts';
import { paintBale } from '../cloth.ts';
import type { Lid } from '../crate.ts';
import { pipes, recess, slab } from '../fittings.ts';
import { contour, type Joins, outline } from '../joins.ts';
import type { Machine } from '../machinery.ts';
import { hash } from '../noise.ts';
import { LAMPLIGHT } from '../shadows.ts';
import {
  black,
  disc,
  fillBox,
  gradient,
  polygon,
  ring,
  spread,
  strokeBox,
  toned,
  turned,
  WHOLE_SQUARE,
  white,
} from '../strokes.ts';
import { angleToward, type Spot, wallSide } from '../survey.ts';
import type { Theme } from '../theme.ts';
import { alongRun, builtWall } from '../wall.ts';
import { BRASS, paintSalonFloor } from './salon-floor.ts';
import { paintSalonSky } from './salon-sky.ts';

const VELVET = '#66303a';

/** Gathered drapes indoors, and tall windows on the outside. */
function paintFace({ pen }: Spot, isOutside: boolean): void {
  if (isOutside) {
    fillBox(pen, BRASS, [0, -0.39, 0.62, 0.14], 0.07);
    fillBox(pen, '#31486a', [0, -0.39, 0.56, 0.08], 0.04);
    return;
  }
  for (const x of spread(-0.36, 0.36, 5)) {
    const fold = gradient(
      pen,
      [x - 0.09, 0, x + 0.09, 0],
      [0.55, 1.25, 0.7].map((light) => toned(VELVET, light)),
    );
    fillBox(pen, fold, [x, -0.385, 0.18, 0.22], 0.07);
  }
}

/** Dark mahogany between brass beads. */
function dressPanelling(spot: Spot, joins: Joins): void {
  const { pen } = spot;
  polygon(pen, '#2c1c1a', outline(joins, 0.29, 0.05));
  pipes(pen, BRASS, 0.045, contour(joins, 0.29, 0.05));
  alongRun(spot, joins, () => {
    recess(pen, black(0.3), [0, 0, 0.7, 0.2], 0.1);
    polygon(
      pen,
      BRASS,
      SIDES.map(({ x, y }) => ({ x: x * 0.12, y: y * 0.07 })),
    );
  });
}

const rosette: Machine = (pen, metal) => {
  for (const angle of spread(0, FULL_TURN * (7 / 8), 8)) {
    turned(pen, angle, () => slab(pen, metal, [0.22, 0, 0.26, 0.12], 0.06));
  }
  disc(pen, toned(metal, 1.2), 0, 0, 0.11);
};

/** A stone plinth, under an urn. */
const plinth: Lid = (pen, stone) => {
  slab(pen, stone, [0, 0, 0.62, 0.62], 0);
  disc(pen, black(0.45), 0.03, 0.04, 0.22);
  disc(
    pen,
    gradient(pen, [-0.2, -0.2, 0.2, 0.2], [toned(BRASS, 1.3), toned(BRASS, 0.55)]),
    0,
    0,
    0.21,
  );
  disc(pen, '#2a2218', 0, 0, 0.11);
  ring(pen, toned(BRASS, 1.3), 0.02, ORIGIN, 0.12);
};

const sideboard: Lid = (pen, stone) => {
  slab(pen, stone, [0, 0, 0.66, 0.66], 0);
  strokeBox(pen, BRASS, 0.025, [0, 0, 0.56, 0.56]);
  for (const { x, y } of SIDES) {
    disc(pen, black(0.3), x * 0.14 + 0.012, y * 0.14 + 0.016, 0.06);
    disc(pen, '#c9b98a', x * 0.14, y * 0.14, 0.05);
    ring(pen, white(0.6), 0.014, { x: x * 0.14, y: y * 0.14 }, 0.055);
  }
};

/** An armchair, with its back to the wall if it has one. */
function paintArmchair(spot: Spot, cloth: string): void {
  const { pen, square } = spot;
  const back = wallSide(spot);
  turned(pen, back ? angleToward(back) : Math.floor(hash(square, 133) * 4) * QUARTER_TURN, () => {
    paintBale(pen, cloth, [0, 0.06, 0.6, 0.68], 0.1);
    for (const side of BOTH_WAYS) paintBale(pen, cloth, [side * 0.32, 0.03, 0.19, 0.7], 0.09);
    paintBale(pen, cloth, [0, -0.28, 0.8, 0.25], 0.12);
  });
}

/** A stone balustrade, inlaid with brass. */
function paintKerbTop(pen: Pen): void {
  fillBox(pen, '#9a9ea4', WHOLE_SQUARE);
  for (const x of spread(-0.375, 0.375, 4)) {
    fillBox(pen, black(0.6), [x, 0, 0.12, 1]);
    fillBox(pen, BRASS, [x, 0, 0.05, 1]);
  }
}

export const SALON: Theme = {
  backdrop: paintSalonSky,
  floor: paintSalonFloor,
  doorWarning: 0,
  wall: builtWall({
    rim: '#4a3028',
    rimWidth: 0.27,
    core: '#1d1210',
    relief: -1,
    face: paintFace,
    dress: dressPanelling,
  }),
  plant: { metal: '#94804f', machines: [rosette] },
  lamp: { colour: '#ffe0a8', strength: 0.5, spacing: 3, width: 0.14 },
  shadows: LAMPLIGHT,
  stock: { steels: ['#868d98', '#8a8e94'], lids: [plinth, sideboard] },
  kerb: { margin: 0.045, top: paintKerbTop },
  cloth: '#9d8763',
  bundle: paintArmchair,
  desk: '#6a4a34',
};
