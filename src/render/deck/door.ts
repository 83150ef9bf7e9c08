import { SIDES } from '../../grid/square.ts';
import { BOTH_WAYS, QUARTER_TURN } from '../geometry.ts';
import { type Pen, placed } from '../pen.ts';
import { hazardStripes, louvres, pilotLight, recess, slab } from './fittings.ts';
import { black, fillBox, turned, WHOLE_SQUARE, white, within } from './strokes.ts';
import { angleToward, beside, doorRunsAcross, isRoom, type Spot } from './survey.ts';

/** How far each leaf slides. Its striped edge stays in view, so an open door is still a door. */
const TRAVEL = 0.41;

/** The sill, the track and the frame, which stay put while the leaves slide. */
export function paintDoorway(spot: Spot): void {
  const { pen, board, square } = spot;
  turned(pen, doorRunsAcross(board, square) ? 0 : QUARTER_TURN, () => {
    fillBox(pen, '#3b4552', WHOLE_SQUARE);
    for (const side of BOTH_WAYS) {
      louvres(pen, [0, side * 0.35, 0.8, 0.17], 3, 0.45);
      fillBox(pen, black(0.6), [0, side * 0.49, 1, 0.02]);
    }
    recess(pen, '#141a22', [0, 0, 1, 0.3], 0);
    for (const side of BOTH_WAYS) {
      fillBox(pen, white(0.2), [0, side * 0.07, 1, 0.02]);
      for (const end of BOTH_WAYS) slab(pen, '#6b7b8d', [end * 0.465, side * 0.3, 0.07, 0.2]);
    }
  });
}

/** Warning paint on the floor in front of a door. */
export function paintThreshold(spot: Spot, opacity: number): void {
  const { pen } = spot;
  if (!isRoom(spot.terrain)) return;
  for (const side of SIDES) {
    const next = beside(spot, side);
    if (next !== 'door' && next !== 'open-door') continue;
    turned(pen, angleToward(side), () => {
      pen.globalAlpha = opacity;
      hazardStripes(pen, [0, -0.41, 1, 0.14]);
    });
  }
}

function paintLeaf(pen: Pen, lamp: string): void {
  fillBox(pen, black(0.35), [0.26, 0, 0.52, 0.5]);
  slab(pen, '#8291a2', [0.27, 0, 0.51, 0.36]);
  hazardStripes(pen, [0.105, 0, 0.17, 0.32]);
  recess(pen, '#384555', [0.345, 0, 0.22, 0.22]);
  pilotLight(pen, lamp, 0.345, 0, 0.032);
}

/** The leaves of a door in a wall that runs left to right, from 0 (shut) to 1 (open). */
export function paintDoor(context: Pen, pixelsPerSquare: number, openness: number): void {
  placed(context, { x: pixelsPerSquare / 2, y: pixelsPerSquare / 2 }, 0, () => {
    context.scale(pixelsPerSquare, pixelsPerSquare);
    within(context, WHOLE_SQUARE, 0, () => {
      for (const side of BOTH_WAYS) {
        placed(context, { x: side * openness * TRAVEL, y: 0 }, 0, () => {
          context.scale(side, 1);
          paintLeaf(context, '#8fe0d0');
        });
      }
    });
  });
}
