import { faded } from '../../palette.ts';
import type { Pen } from '../../pen.ts';
import { paintFreight } from '../cloth.ts';
import { braced, type Lid, paintCornerCaps } from '../crate.ts';
import { bolts, hatch, louvres, pipes, recess, slab } from '../fittings.ts';
import { contour, type Joins } from '../joins.ts';
import { fan, manifold, tanks } from '../machinery.ts';
import { hashes, mottle } from '../noise.ts';
import { LAMPLIGHT } from '../shadows.ts';
import { black, fillBox, glow, lines, polygon, spread, turned, WHOLE_SQUARE } from '../strokes.ts';
import type { Spot } from '../survey.ts';
import type { Theme } from '../theme.ts';
import { alongRun, builtWall } from '../wall.ts';
import { paintDecay, paintDerelictFloor } from './derelict-floor.ts';
import { paintDerelictSky } from './derelict-sky.ts';

/** Bare frames, with what is left of the pipes and cables between them. */
function dressRuin(spot: Spot, joins: Joins): void {
  const { pen, square } = spot;
  const between = hashes(square, 17);
  pipes(
    pen,
    '#5a4130',
    0.07,
    contour(joins, 0.3, 0.06).filter(() => between(0, 1) < 0.6),
  );
  alongRun(spot, joins, (chance) => {
    for (const ink of ['#6a5a3c', '#3e4c54']) {
      const sag = { x: between(-0.2, 0.2), y: between(-0.2, 0.2) };
      lines(pen, ink, 0.028, [
        [-0.5, 0, sag.x, sag.y],
        [sag.x + chance * 0.2, sag.y, 0.5, 0],
      ]);
    }
    for (const x of [-0.25, 0.25]) {
      turned(pen, between(-0.25, 0.25), () => slab(pen, '#4f4a45', [x, 0, 0.09, 0.68], 0));
    }
    if (chance < 0.3) {
      turned(pen, between(-0.3, 0.3), () => {
        slab(pen, '#565e5f', [0, 0, 0.62, 0.5], 0);
        bolts(pen, [0, 0, 0.48, 0.36], 0.03);
      });
    }
  });
}

/** Rust, rime, and bites out of the facing that stop short of the core. */
function paintFace({ pen, square }: Spot): void {
  const between = hashes(square, 18);
  fillBox(
    pen,
    faded('#7a4526', between(0.1, 0.85)),
    [between(-0.1, 0.1), -0.4, between(0.3, 0.7), 0.16],
    0.06,
  );
  if (mottle(square.x / 19, square.y / 19) > 0.48) {
    const needles = spread(0.48, -0.48, 15).map((x, corner) => ({
      x,
      y: corner % 2 === 0 ? -0.45 : between(-0.42, -0.22),
    }));
    polygon(pen, faded('#b2cad8', 0.62), [
      { x: -0.48, y: -0.49 },
      { x: 0.48, y: -0.49 },
      ...needles,
    ]);
    return;
  }
  if (between(0, 1) > 0.6) return;
  const start = between(-0.32, 0);
  const bite = spread(start, start + 0.32, 5).map((x, corner) => ({
    x,
    y: corner % 4 === 0 ? -0.3 : between(-0.47, -0.35),
  }));
  polygon(pen, '#0e1011', bite);
}

const sprung: Lid = (pen, steel) => {
  recess(pen, black(0.7), [0, 0, 0.6, 0.6]);
  turned(pen, 0.17, () => {
    slab(pen, steel, [0.02, 0.02, 0.56, 0.54], 0);
    louvres(pen, [0.02, 0.02, 0.38, 0.32], 3, 0.4);
    glow(pen, '#7a4526', 1, { x: 0.14, y: 0.14 }, 0.26);
  });
  paintCornerCaps(pen);
};

const corroded: Lid = (pen, steel) => {
  braced(pen, steel);
  glow(pen, '#7a4526', 1, { x: -0.13, y: 0.12 }, 0.32);
  glow(pen, '#5a321e', 1, { x: 0.24, y: -0.22 }, 0.2);
};

function paintKerbTop(pen: Pen): void {
  fillBox(pen, '#2b211b', WHOLE_SQUARE);
  hatch(pen, '#b5a064', 0.085, 0.25);
  fillBox(pen, '#63391f', [0.16, 0, 0.26, 1]);
}

export const DERELICT: Theme = {
  backdrop: paintDerelictSky,
  floor: paintDerelictFloor,
  wear: paintDecay,
  doorWarning: 0.22,
  wall: builtWall({
    rim: '#6c7679',
    rimWidth: 0.19,
    core: '#0e1011',
    relief: -1,
    face: paintFace,
    dress: dressRuin,
  }),
  plant: { metal: '#3a322c', machines: [tanks, fan, manifold] },
  lamp: { colour: '#cfe8dc', strength: 0.6, spacing: 4, width: 0.5, broken: 0.6 },
  shadows: LAMPLIGHT,
  stock: { steels: ['#707d86', '#6b7979'], lids: [sprung, corroded] },
  kerb: { margin: 0.06, top: paintKerbTop },
  cloth: '#877c62',
  bundle: paintFreight,
  desk: '#4d5254',
};
