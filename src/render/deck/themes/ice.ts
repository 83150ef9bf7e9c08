import { blended, faded } from '../../palette.ts';
import type { Pen } from '../../pen.ts';
import { paintFreight } from '../cloth.ts';
import { type Lid, latched, ribbed } from '../crate.ts';
import { type Mineral, paintFacets } from '../facets.ts';
import { hatch, slab } from '../fittings.ts';
import { contour, type Joins, outline } from '../joins.ts';
import { dish, fan, solarPanel, tanks } from '../machinery.ts';
import { SUNLIGHT } from '../shadows.ts';
import { black, fillBox, lines, polygon, WHOLE_SQUARE } from '../strokes.ts';
import type { Spot } from '../survey.ts';
import type { Theme } from '../theme.ts';
import { alongRun, builtWall } from '../wall.ts';
import { paintIceField, paintIceFloor } from './ice-floor.ts';
import { paintIceSky } from './ice-sky.ts';

const GLACIER = '#7491a6';
const CLADDING = '#80493f';

const blueIce: Mineral = (_, light) =>
  light < 0 ? blended(GLACIER, '#223f5c', -light) : blended(GLACIER, '#b0c4d0', light);

function paintSerac(spot: Spot): void {
  paintFacets(spot, blueIce);
}

/** Red cladding, to be found in a waste of ice, with frost lying along its top. */
function dressModule(spot: Spot, joins: Joins): void {
  const { pen } = spot;
  polygon(pen, '#8795a0', outline(joins, 0.3, 0.1));
  lines(pen, black(0.35), 0.02, contour(joins, 0.3, 0.1));
  alongRun(spot, joins, (chance) => {
    slab(pen, '#4d555d', [0.4, 0, 0.08, 0.92]);
    if (chance > 0.3) return;
    fillBox(pen, '#20262c', [-0.04, 0, 0.44, 0.24], 0.1);
    fillBox(pen, '#b89c68', [-0.04, 0, 0.36, 0.16], 0.07);
  });
}

function snowedOn(lid: Lid): Lid {
  return (pen, steel) => {
    lid(pen, steel);
    const drift = [
      { x: -0.4, y: -0.4 },
      { x: 0.2, y: -0.4 },
      { x: 0, y: -0.26 },
      { x: -0.2, y: -0.2 },
      { x: -0.28, y: 0 },
      { x: -0.4, y: 0.14 },
    ];
    polygon(pen, faded('#c2d0da', 0.85), drift);
  };
}

function paintKerbTop(pen: Pen): void {
  fillBox(pen, '#b4bfc8', WHOLE_SQUARE);
  hatch(pen, '#8f4438', 0.12, 1 / 3);
}

export const ICE: Theme = {
  backdrop: paintIceSky,
  land: { stone: GLACIER, chasm: '#0c1826', crag: paintSerac },
  underlay: paintIceField,
  floor: paintIceFloor,
  doorWarning: 0.5,
  wall: builtWall({ rim: CLADDING, rimWidth: 0.06, core: CLADDING, relief: 1, dress: dressModule }),
  plant: { metal: '#6d7883', machines: [dish, tanks, solarPanel, fan] },
  lamp: { colour: '#ffd9a0', strength: 0.46, spacing: 5, width: 0.26 },
  shadows: SUNLIGHT,
  stock: { steels: ['#6f7c8a', '#747a82'], lids: [snowedOn(ribbed), snowedOn(latched)] },
  kerb: { margin: 0.05, top: paintKerbTop },
  cloth: '#94825c',
  bundle: paintFreight,
  desk: '#4a596a',
};
