import { faded } from '../../palette.ts';
import type { Pen } from '../../pen.ts';
import { paintFreight } from '../cloth.ts';
import { braced, latched, ribbed } from '../crate.ts';
import { louvres, slab } from '../fittings.ts';
import { paintHaze } from '../haze.ts';
import { contour, type Joins } from '../joins.ts';
import { cabinets, dish, fan, manifold, tanks } from '../machinery.ts';
import { paintCrags, paintOutcrop, TARRY_ICE } from '../outcrop.ts';
import { LAMPLIGHT } from '../shadows.ts';
import { black, fillBox, lines, WHOLE_SQUARE, white } from '../strokes.ts';
import type { Spot } from '../survey.ts';
import type { Theme } from '../theme.ts';
import { alongRun, builtWall } from '../wall.ts';
import { paintGrime } from '../washes.ts';
import { paintSand, paintSurfaceFloor } from './surface-floor.ts';

/** Ribbed, insulated panels, with a faded safety stripe. */
function dressHut(spot: Spot, joins: Joins): void {
  const { pen } = spot;
  lines(pen, faded('#a8683c', 0.8), 0.05, contour(joins, 0.24, 0.04));
  alongRun(spot, joins, (chance) => {
    for (const x of [-0.4, -0.2, 0, 0.2, 0.4]) {
      fillBox(pen, black(0.3), [x, 0, 0.05, 0.36]);
      fillBox(pen, white(0.12), [x + 0.04, 0, 0.03, 0.36]);
    }
    if (chance < 0.3) {
      slab(pen, '#7d8588', [0, 0, 0.46, 0.36]);
      louvres(pen, [0, 0, 0.32, 0.22], 3);
    }
  });
}

function paintKerbTop(pen: Pen): void {
  fillBox(pen, '#8b877d', WHOLE_SQUARE);
  for (const x of [-0.25, 0.25]) fillBox(pen, '#8f4a3a', [x, 0, 0.22, 1]);
  for (const x of [-0.5, 0.5]) fillBox(pen, black(0.6), [x, 0, 0.04, 1]);
}

export const SURFACE: Theme = {
  backdrop: paintHaze,
  land: { stone: TARRY_ICE, chasm: '#16120f', crag: paintOutcrop, summit: paintCrags },
  underlay: paintSand,
  floor: paintSurfaceFloor,
  wear: paintGrime,
  doorWarning: 0.5,
  wall: builtWall({ rim: '#6f7679', rimWidth: 0.06, core: '#646b6f', relief: 1, dress: dressHut }),
  plant: { metal: '#646a6d', machines: [tanks, fan, dish, cabinets, manifold] },
  lamp: { colour: '#dcebff', strength: 0.5, spacing: 5, width: 0.26 },
  shadows: LAMPLIGHT,
  stock: { steels: ['#727f8a', '#6c7d7c', '#7d7f84'], lids: [ribbed, braced, latched] },
  kerb: { margin: 0.06, top: paintKerbTop },
  cloth: '#8f8262',
  bundle: paintFreight,
  desk: '#4a596a',
};
