import type { Side } from '../../battle/state.ts';
import { ORIGIN } from '../geometry.ts';
import { COLOURS, faded, SIDE_COLOURS } from '../palette.ts';
import {
  arc,
  casedLine,
  casedShape,
  fill,
  glow,
  oval,
  type Pen,
  placed,
  polygon,
  slab,
  stroke,
  zigzag,
} from '../pen.ts';

// Everything here lies on the deck, and is painted round the origin with the pen in squares.

export type BaseState = 'active' | 'waiting' | 'down';

/** A circle for the first side and a diamond for the second, of about the same area. */
export function sideShape(side: Side, radius: number): Path2D {
  const corner = radius * 1.24;
  return side === 0
    ? oval(0, 0, radius)
    : polygon([0, -corner], [corner, 0], [0, corner], [-corner, 0]);
}

export function paintBase(pen: Pen, side: Side, state: BaseState): void {
  const colour = SIDE_COLOURS[side];
  const shape = sideShape(side, 0.47);
  if (state === 'down') {
    fill(pen, shape, faded(COLOURS.ink, 0.45));
    fill(pen, shape, faded(COLOURS.danger, 0.22));
    stroke(pen, shape, colour, 0.035, [0.07, 0.1]);
    return;
  }
  if (state === 'active') glow(pen, 1, colour, 0.9);
  fill(pen, shape, faded(COLOURS.ink, state === 'active' ? 0.8 : 0.5));
  fill(pen, shape, faded(colour, 0.13));
  casedLine(pen, shape, colour, 0.035);
  if (state === 'active') paintTurnRing(pen, side);
}

/** Its darts lie on the diagonals, where a soldier in the next square does not hide them. */
function paintTurnRing(pen: Pen, side: Side): void {
  casedLine(pen, sideShape(side, 0.54), COLOURS.bright, 0.07);
  const dart = polygon([0.6, 0], [0.8, -0.13], [0.8, 0.13]);
  for (const eighth of [1, 3, 5, 7]) {
    placed(pen, ORIGIN, (eighth * Math.PI) / 4, () => casedShape(pen, dart, COLOURS.bright));
  }
}

/** A broken ring round a soldier who has nothing to hold. It turns as he does. */
export function paintOrbit(pen: Pen): void {
  for (const middle of [-Math.PI / 2, Math.PI / 2]) {
    casedLine(pen, arc(0.65, middle - 0.75, middle + 0.75), COLOURS.momentum, 0.045, [0.1, 0.09]);
  }
}

/** Where an enemy was last seen. */
export function paintMarker(pen: Pen, side: Side): void {
  const colour = SIDE_COLOURS[side];
  const shape = sideShape(side, 0.33);
  fill(pen, shape, faded(COLOURS.ink, 0.55));
  stroke(pen, shape, faded(colour, 0.85), 0.035, [0.1, 0.075]);
  const hook = new Path2D('M-.085 -.085 C-.085 -.2 .095 -.2 .095 -.08 C.095 -.01 0 -.02 0 .06');
  stroke(pen, hook, colour, 0.055);
  fill(pen, oval(0, 0.16, 0.036), colour);
}

/** A power sign, for a console that works a switch. */
export function paintSwitch(pen: Pen): void {
  stroke(pen, slab(0, 0, 0.92, 0.92, 0.12), faded(COLOURS.torch, 0.7), 0.025);
  placed(pen, { x: 0.34, y: -0.34 }, 0, () => {
    casedShape(pen, oval(0, 0, 0.19), COLOURS.torch);
    stroke(pen, arc(0.105, -0.85, Math.PI + 0.85), COLOURS.ink, 0.042);
    stroke(pen, zigzag([0, -0.125], [0, -0.01]), COLOURS.ink, 0.042);
  });
}
