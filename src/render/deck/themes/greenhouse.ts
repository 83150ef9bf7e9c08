import { allSquares } from '../../../grid/board.ts';
import { ORIGIN, QUARTER_TURN } from '../../geometry.ts';
import { faded } from '../../palette.ts';
import type { Pen } from '../../pen.ts';
import { paintBale } from '../cloth.ts';
import { type Lid, paintCornerCaps } from '../crate.ts';
import { recess, slab } from '../fittings.ts';
import { paintPlant } from '../foliage.ts';
import { type Joins, outline } from '../joins.ts';
import { hashes } from '../noise.ts';
import { LAMPLIGHT } from '../shadows.ts';
import {
  black,
  disc,
  fillBox,
  gradient,
  lines,
  polygon,
  ring,
  spread,
  strokeBox,
  turned,
  WHOLE_SQUARE,
  white,
} from '../strokes.ts';
import type { Spot } from '../survey.ts';
import type { Theme } from '../theme.ts';
import { builtWall } from '../wall.ts';
import { paintGreenhouseFloor } from './greenhouse-floor.ts';
import { paintGreenhouseSky } from './greenhouse-sky.ts';

const FRAME = '#84928f';

/** Misted panes in a white frame, with vines behind them: glass, but not to be seen through. */
function dressGlazing(spot: Spot, joins: Joins): void {
  const { pen, square } = spot;
  const between = hashes(square, 114);
  polygon(pen, faded('#8fd6c4', between(0, 0.14)), outline(joins, 0.1, 0.06));
  pen.save();
  pen.clip();
  for (let vine = 0; vine < 2; vine++) {
    if (between(0, 1) < 0.6)
      paintPlant(spot, 115 + vine, { x: between(-0.25, 0.25), y: between(-0.25, 0.25) }, 0.24);
  }
  fillBox(
    pen,
    gradient(pen, [-0.5, -0.5, 0.5, 0.5], [faded('#a5d0d6', 0.3), faded('#4a7c88', 0.18)]),
    WHOLE_SQUARE,
  );
  lines(pen, white(0.2), 0.1, [[-0.4, 0.15, 0.15, -0.4]]);
  lines(pen, white(0.16), 0.035, [[-0.4, 0.33, 0.33, -0.4]]);
  strokeBox(pen, FRAME, 0.06, WHOLE_SQUARE);
  pen.restore();
}

const planter: Lid = (pen) => {
  recess(pen, '#1d2118', [0, 0, 0.58, 0.58]);
  for (const [index, { x, y }] of allSquares({ width: 2, height: 2 }).entries()) {
    paintPlant({ pen, square: ORIGIN }, index, { x: x * 0.26 - 0.13, y: y * 0.26 - 0.13 }, 0.18);
  }
  paintCornerCaps(pen);
};

const cistern: Lid = (pen, steel) => {
  slab(pen, steel, [0, 0, 0.6, 0.6]);
  disc(pen, black(0.6), 0, 0, 0.22);
  disc(pen, gradient(pen, [-0.2, -0.2, 0.2, 0.2], ['#1d4650', '#4d8a90']), 0, 0, 0.19);
  ring(pen, white(0.25), 0.014, ORIGIN, 0.1);
  paintCornerCaps(pen);
};

/** A bale of straw, bound with twine. */
function paintStraw({ pen, square }: Spot, cloth: string): void {
  const between = hashes(square, 117);
  turned(pen, Math.floor(between(0, 2)) * QUARTER_TURN + between(-0.08, 0.08), () => {
    for (const y of [-0.2, 0.2]) {
      paintBale(pen, cloth, [between(-0.02, 0.02), y, 0.8, 0.38], 0.1);
      for (const x of [-0.2, 0.2]) fillBox(pen, '#4d3f28', [x, y, 0.025, 0.38]);
    }
  });
}

/** A steel trough of water. */
function paintKerbTop(pen: Pen): void {
  fillBox(pen, '#27525c', WHOLE_SQUARE);
  for (const x of spread(-0.5, 0.5, 4)) fillBox(pen, '#a9b6c0', [x, 0, 0.08, 1]);
}

export const GREENHOUSE: Theme = {
  backdrop: paintGreenhouseSky,
  floor: paintGreenhouseFloor,
  doorWarning: 0.2,
  wall: builtWall({
    rim: FRAME,
    rimWidth: 0.1,
    core: '#1c3539',
    relief: -0.5,
    dress: dressGlazing,
  }),
  lamp: { colour: '#e6a0d8', strength: 0.68, spacing: 4, width: 0.74 },
  shadows: LAMPLIGHT,
  stock: { steels: ['#7f8e9b', '#7a8d92'], lids: [planter, cistern] },
  kerb: { margin: 0.065, top: paintKerbTop },
  cloth: '#9c8a58',
  bundle: paintStraw,
  desk: '#5c6a68',
};
