import { COMPASS, SIDES } from '../../../grid/square.ts';
import { BOTH_WAYS } from '../../geometry.ts';
import { faded } from '../../palette.ts';
import { segmentsAlong } from '../joins.ts';
import { hashes } from '../noise.ts';
import { paintJoints } from '../plating.ts';
import { roomAt } from '../rooms.ts';
import {
  black,
  disc,
  fillBox,
  lines,
  polygon,
  spread,
  toned,
  WHOLE_SQUARE,
  white,
  within,
} from '../strokes.ts';
import { beside, isRoom, type Painter, type Spot } from '../survey.ts';

export const BRASS = '#b0935a';

/** Chevron parquet: the blocks lean one way in each half of the square. */
function paintParquet({ pen, square }: Spot): void {
  const between = hashes(square, 130);
  within(pen, WHOLE_SQUARE, 0, () => {
    fillBox(pen, '#2a1c14', WHOLE_SQUARE);
    for (const side of BOTH_WAYS) {
      for (const y of spread(-1, 0.25, 6)) {
        const [inner, outer] = [side * 0.006, side * 0.5];
        polygon(pen, toned('#4d3a2c', 1 + side * 0.09 + between(-0.09, 0.09)), [
          { x: inner, y },
          { x: outer, y: y + 0.5 },
          { x: outer, y: y + 0.735 },
          { x: inner, y: y + 0.235 },
        ]);
      }
    }
  });
}

function paintMarble({ pen, square }: Spot, colour: string): void {
  const between = hashes(square, 131);
  fillBox(pen, toned(colour, between(0.95, 1.05)), WHOLE_SQUARE);
  for (let vein = 0; vein < 3; vein++) {
    const course = spread(-0.47, 0.47, 5).map((x) => ({
      x,
      y: x * 0.4 + (vein - 1) * 0.2 + between(-0.1, 0.1),
    }));
    lines(pen, white(between(0.03, 0.08)), between(0.01, 0.03), segmentsAlong(course));
  }
}

function paintChequers(spot: Spot): void {
  paintMarble(spot, (spot.square.x + spot.square.y) % 2 === 0 ? '#4e4b48' : '#313034');
}

function paintDamask({ pen }: Spot): void {
  fillBox(pen, '#47262d', WHOLE_SQUARE);
  for (const y of [-0.25, 0.25]) {
    for (const x of [-0.25, 0.25]) {
      const lozenge = SIDES.map((side) => ({ x: x + side.x * 0.25, y: y + side.y * 0.25 }));
      polygon(pen, black(0.14), lozenge);
      disc(pen, faded(BRASS, 0.25), x, y, 0.035);
    }
  }
}

/** A hall has a dance floor inside a marble surround. Side rooms are marble or carpet. */
function finishOf(spot: Spot): Painter {
  const room = roomAt(spot.board, spot.square);
  if (room && !room.passage) return room.number % 2 === 0 ? paintChequers : paintDamask;
  const isInner = COMPASS.every((direction) => isRoom(beside(spot, direction)));
  return isInner ? paintParquet : paintChequers;
}

export function paintSalonFloor(spot: Spot): void {
  finishOf(spot)(spot);
  paintJoints(spot, 0.36);
}
