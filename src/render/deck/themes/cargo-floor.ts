import { BOTH_WAYS, ORIGIN, QUARTER_TURN } from '../../geometry.ts';
import { faded } from '../../palette.ts';
import type { Pen } from '../../pen.ts';
import { bolts, HAZARD_YELLOW, louvres, recess } from '../fittings.ts';
import { contour } from '../joins.ts';
import { hash } from '../noise.ts';
import { blockChance, paintJoints, paintPlate, paintScuffs } from '../plating.ts';
import { roomAt } from '../rooms.ts';
import { floorJoins } from '../silhouette.ts';
import { black, disc, fillBox, lines, ring, spread, strokeBox, turned, white } from '../strokes.ts';
import { type Spot, wallSide } from '../survey.ts';

const BAY_PLATE = '#334355';
const STORE_PLATES = ['#38404b', '#31434b', '#363e50'];

function paintTread(pen: Pen): void {
  for (const [row, y] of spread(-0.35, 0.35, 6).entries()) {
    for (const [column, x] of spread(-0.35, 0.35, 6).entries()) {
      const [width, height] = (row + column) % 2 === 0 ? [0.09, 0.024] : [0.024, 0.09];
      fillBox(pen, black(0.2), [x + 0.01, y + 0.012, width, height]);
      fillBox(pen, white(0.06), [x, y, width, height]);
    }
  }
}

/** A flush grating, with the services showing dimly under it. */
function paintTrench(pen: Pen): void {
  fillBox(pen, black(0.26), [0, 0, 1, 0.56]);
  fillBox(pen, '#2d4152', [0, -0.12, 1, 0.11]);
  fillBox(pen, '#40352e', [0, 0.04, 1, 0.06]);
  fillBox(pen, '#27343f', [0, 0.16, 1, 0.06]);
  for (const x of spread(-0.45, 0.45, 10)) fillBox(pen, '#344456', [x, 0, 0.036, 0.56]);
  for (const side of BOTH_WAYS) fillBox(pen, '#3c4d60', [0, side * 0.28, 1, 0.03]);
}

function paintTieDown(pen: Pen): void {
  disc(pen, white(0.07), 0.008, 0.01, 0.115);
  disc(pen, black(0.35), 0, 0, 0.11);
  ring(pen, white(0.16), 0.022, ORIGIN, 0.06);
  fillBox(pen, '#435163', [0, -0.055, 0.09, 0.04]);
}

function paintFitting(spot: Spot): void {
  const { pen, square } = spot;
  const chance = hash(square, 4);
  if (square.y % 8 === 5) paintTrench(pen);
  else if (square.x % 13 === 9) turned(pen, QUARTER_TURN, () => paintTrench(pen));
  else if (wallSide(spot) && chance < 0.14) {
    recess(pen, black(0.14), [0, 0, 0.56, 0.46], 0.04);
    louvres(pen, [0, 0, 0.46, 0.34], 5, 0.4);
  } else if (blockChance(spot, 3, 2, 5) < 0.3) paintTread(pen);
  else if (square.x % 3 === 1 && square.y % 3 === 0) paintTieDown(pen);
  else if (chance > 0.92) {
    strokeBox(pen, black(0.25), 0.016, [0, 0, 0.6, 0.6], 0.06);
    recess(pen, black(0.3), [0, 0.19, 0.16, 0.04]);
  }
}

/** Blue-grey plating, with a keep-clear line painted round each bay. */
export function paintCargoFloor(spot: Spot): void {
  const { pen, board, square } = spot;
  const room = roomAt(board, square);
  const store = room && !room.passage ? STORE_PLATES[room.number % STORE_PLATES.length] : undefined;
  paintPlate(spot, store ?? BAY_PLATE, 0.24);
  paintFitting(spot);
  bolts(pen, [0, 0, 0.84, 0.84], 0.024, 0.28);
  if (room?.passage) {
    const border = contour(floorJoins(spot), 0.27, 0);
    lines(pen, white(0.1), 0.035, border);
  }
  if (spot.terrain === 'crate') {
    strokeBox(pen, faded(HAZARD_YELLOW, 0.25), 0.025, [0, 0, 0.94, 0.94]);
  }
  paintScuffs(spot);
  paintJoints(spot, 0.5);
}
