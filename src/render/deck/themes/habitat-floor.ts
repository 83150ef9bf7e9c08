import { faded } from '../../palette.ts';
import { louvres, recess } from '../fittings.ts';
import { contour } from '../joins.ts';
import { hash, hashes } from '../noise.ts';
import { paintJoints, paintPlate, paintScuffs } from '../plating.ts';
import { roomAt } from '../rooms.ts';
import { floorJoins } from '../silhouette.ts';
import { black, fillBox, lines, spread, strokeBox, white } from '../strokes.ts';
import { type Spot, wallSide } from '../survey.ts';

function paintLaminate(spot: Spot): void {
  const { pen, square } = spot;
  const between = hashes(square, 6);
  paintPlate(spot, '#4d4036', 0.1);
  for (const y of spread(-0.4, 0.4, 5)) {
    fillBox(pen, black(between(0, 0.14)), [0, y, 1, 0.2]);
    fillBox(pen, black(0.18), [0, y + 0.095, 1, 0.01]);
    fillBox(pen, white(0.025), [between(-0.2, 0.2), y + between(-0.06, 0.06), 0.6, 0.012]);
  }
}

/** Carpet tiles, with the pile laid each way in turn. */
function paintCarpet(spot: Spot, colour: string): void {
  const { pen, square } = spot;
  paintPlate(spot, colour, 0.08);
  const across = (square.x + square.y) % 2 === 0;
  for (const offset of spread(-0.45, 0.45, 12)) {
    fillBox(pen, black(across ? 0.15 : 0.09), across ? [0, offset, 1, 0.03] : [offset, 0, 0.03, 1]);
  }
}

function paintTiles(spot: Spot): void {
  const between = hashes(spot.square, 7);
  paintPlate(spot, '#394444', 0.08);
  for (const y of spread(-0.325, 0.325, 3)) {
    for (const x of spread(-0.325, 0.325, 3)) {
      fillBox(spot.pen, white(between(0.02, 0.05)), [x, y, 0.305, 0.305]);
    }
  }
}

function paintPassage(spot: Spot): void {
  const { pen, square } = spot;
  paintPlate(spot, '#454240', 0.14);
  recess(pen, black(0.08), [0, 0, 0.82, 0.82], 0.1);
  if (wallSide(spot) && hash(square, 8) < 0.1) {
    louvres(pen, [0, 0, 0.4, 0.26], 4, 0.35);
  } else {
    for (const y of spread(-0.27, 0.27, 4)) {
      for (const x of spread(-0.27, 0.27, 4)) fillBox(pen, black(0.14), [x, y, 0.04, 0.04]);
    }
  }
  paintScuffs(spot);
}

const FINISHES: readonly ((spot: Spot) => void)[] = [
  paintLaminate,
  (spot) => paintCarpet(spot, '#3d4651'),
  paintTiles,
  (spot) => paintCarpet(spot, '#514040'),
  (spot) => paintCarpet(spot, '#45493d'),
];

/** Each cabin has its own finish; passages are panelled, with guide lines along their walls. */
export function paintHabitatFloor(spot: Spot): void {
  const { pen, board, square } = spot;
  const room = roomAt(board, square);
  const joins = floorJoins(spot);
  const finish = room && !room.passage ? FINISHES[room.number % FINISHES.length] : undefined;
  (finish ?? paintPassage)(spot);
  if (room?.passage) {
    lines(pen, faded('#6fb3ab', 0.32), 0.05, contour(joins, 0.24, 0));
    lines(pen, faded('#d9c7a8', 0.2), 0.02, contour(joins, 0.32, 0));
  }
  if (spot.terrain === 'console') strokeBox(pen, black(0.25), 0.03, [0, 0, 0.88, 0.88], 0.1);
  paintJoints(spot, 0.42);
}
