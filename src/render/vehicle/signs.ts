import type { Side } from '../../battle/state.ts';
import { COLOURS, faded, SIDE_COLOURS } from '../palette.ts';
import {
  arc,
  casedLine,
  casedShape,
  fill,
  oval,
  type Pen,
  placed,
  polygon,
  slab,
  stroke,
} from '../pen.ts';

// Everything here is painted round the origin, with the pen in squares.

const FRONT_RADIUS = 0.76;

/** A shield across the quarter that a hull faces, pointing toward +x. */
export function paintFront(pen: Pen): void {
  casedLine(pen, arc(FRONT_RADIUS, -Math.PI / 4, Math.PI / 4), COLOURS.bright, 0.055);
  placed(pen, { x: FRONT_RADIUS, y: 0 }, 0, () =>
    casedShape(pen, polygon([-0.02, -0.13], [0.17, 0], [-0.02, 0.13]), COLOURS.bright),
  );
}

/** A pip for each seat, which is hollow while the seat is empty. */
export function paintSeats(pen: Pen, side: Side, seats: number, crew: number): void {
  const pitch = 0.25;
  fill(pen, slab(0, 0, seats * pitch + 0.06, 0.3, 0.15), faded(COLOURS.ink, 0.9));
  for (let seat = 0; seat < seats; seat++) {
    const pip = oval((seat - (seats - 1) / 2) * pitch, 0, 0.085);
    if (seat < crew) fill(pen, pip, COLOURS.bright);
    stroke(pen, pip, SIDE_COLOURS[side], 0.04);
  }
}
