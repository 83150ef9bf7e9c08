import { ORIGIN } from '../../geometry.ts';
import type { Pen } from '../../pen.ts';
import { paintFoilBundle } from '../cloth.ts';
import { type Lid, paintCornerCaps } from '../crate.ts';
import { pipes, recess, slab } from '../fittings.ts';
import { contour, type Joins } from '../joins.ts';
import { fan, type Machine } from '../machinery.ts';
import { LAMPLIGHT } from '../shadows.ts';
import { black, disc, fillBox, glow, lines, ring, spread, toned, turned } from '../strokes.ts';
import type { Spot } from '../survey.ts';
import type { Theme } from '../theme.ts';
import { alongRun, builtWall } from '../wall.ts';
import { paintEngineFloor, paintHeat } from './engine-floor.ts';
import { paintEngineSky } from './engine-sky.ts';

const PIPE = '#41737a';
const HEAT = '#e0552e';

/** One fat coolant main fills the wall, and follows it round every corner. */
function dressPipework(spot: Spot, joins: Joins): void {
  const { pen } = spot;
  const bore = contour(joins, 0.345, 0.08);
  pipes(pen, PIPE, 0.2, bore);
  alongRun(spot, joins, (chance) => {
    slab(pen, '#69727c', [0.4, 0, 0.09, 0.64]);
    if (chance < 0.2) {
      paintHandwheel(pen, 0.22);
    } else if (chance < 0.42) {
      slab(pen, '#33373e', [-0.04, 0, 0.56, 0.58]);
      for (const x of spread(-0.22, 0.14, 4)) fillBox(pen, '#9c4028', [x, 0, 0.055, 0.42]);
      glow(pen, HEAT, 0.4, ORIGIN, 0.48);
    }
  });
}

function paintHandwheel(pen: Pen, radius: number): void {
  disc(pen, black(0.6), 0.015, 0.02, radius * 1.15);
  ring(pen, '#9a4a3c', radius * 0.26, ORIGIN, radius);
  lines(pen, '#9a4a3c', radius * 0.2, [
    [-radius, 0, radius, 0],
    [0, -radius, 0, radius],
  ]);
  disc(pen, '#aab2ba', 0, 0, radius * 0.25);
}

const valve: Lid = (pen, steel) => {
  recess(pen, toned(steel, 0.6), [0, 0, 0.62, 0.62]);
  pipes(pen, PIPE, 0.2, [[-0.31, 0, 0.31, 0]]);
  paintHandwheel(pen, 0.19);
  paintCornerCaps(pen);
};

const pump: Lid = (pen, steel) => {
  for (const x of spread(-0.27, 0.05, 5)) slab(pen, steel, [x, 0, 0.045, 0.6], 0);
  for (const y of [-0.16, 0.16]) {
    disc(pen, black(0.7), 0.22, y, 0.115);
    disc(pen, '#b9c0bd', 0.22, y, 0.09);
    lines(pen, '#7a2a20', 0.022, [[0.22, y, 0.22 + y * 0.4, y - 0.06]]);
  }
};

const reactor: Machine = (pen, metal) => {
  disc(pen, black(0.7), 0.01, 0.02, 0.5);
  disc(pen, toned(metal, 1.3), 0, 0, 0.46);
  disc(pen, '#8f3018', 0, 0, 0.35);
  glow(pen, '#ffb070', 0.9, ORIGIN, 0.36);
  for (const angle of spread(0, Math.PI * 0.75, 4)) {
    turned(pen, angle, () => fillBox(pen, metal, [0, 0, 0.8, 0.07]));
  }
  disc(pen, toned(metal, 1.4), 0, 0, 0.12);
};

function paintKerbTop(pen: Pen): void {
  pipes(pen, '#7fa3a8', 0.2, [[-0.5, 0, 0.5, 0]]);
  for (const x of [-0.25, 0.25]) fillBox(pen, '#2b3038', [x, 0, 0.09, 1]);
}

export const ENGINE: Theme = {
  backdrop: paintEngineSky,
  underlay: paintHeat,
  floor: paintEngineFloor,
  doorWarning: 0.5,
  wall: builtWall({
    rim: '#59616d',
    rimWidth: 0.15,
    core: '#0d0f13',
    relief: -1,
    dress: dressPipework,
  }),
  plant: { metal: '#363c45', machines: [reactor, reactor, fan] },
  lamp: { colour: '#ffb08c', strength: 0.55, spacing: 4, width: 0.3 },
  shadows: LAMPLIGHT,
  stock: { steels: ['#748394', '#7a838e'], lids: [valve, pump] },
  kerb: { margin: 0.04, top: paintKerbTop },
  cloth: '#8f8468',
  bundle: paintFoilBundle,
  desk: '#4a525e',
};
