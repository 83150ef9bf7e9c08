import type { Figure } from '../../battle/figure.ts';
import type { Side } from '../../battle/state.ts';
import { ORIGIN } from '../geometry.ts';
import { COLOURS, faded, SIDE_COLOURS, WOUND_COLOURS } from '../palette.ts';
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
  star,
  stroke,
  zigzag,
} from '../pen.ts';

// Everything here is painted round the origin, with the pen in squares.

/** The way that a breached suit vents, on the screen. */
export const LEAK_ANGLE = -0.7;

const DOWN_TAG = '#b8252f';

export type BaseState = 'active' | 'waiting' | 'down';
export type Badges = Pick<
  Figure,
  'hero' | 'suppression' | 'wound' | 'braced' | 'breached' | 'pose'
>;

/** A circle for the first side and a diamond for the second, of about the same area. */
function sideShape(side: Side, radius: number): Path2D {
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

/** The signs round a soldier, which stay upright whichever way he faces. */
export function paintBadges(pen: Pen, badges: Badges): void {
  const { hero, suppression, wound, braced, breached, pose } = badges;
  const at = (x: number, y: number, paint: () => void): void => placed(pen, { x, y }, 0, paint);
  if (wound) at(0.37, 0.37, () => paintWound(pen, wound));
  if (hero) at(-0.39, -0.36, () => casedShape(pen, star(5, 0.14, 0.062), COLOURS.hero));
  if (breached) at(0.24, -0.22, () => paintLeak(pen));
  if (pose === 'down') {
    at(0, -0.52, () => paintPulse(pen));
    return;
  }
  if (braced) at(-0.37, 0.38, () => paintSandbags(pen));
  for (let index = 0; index < suppression; index++) {
    at((index - (suppression - 1) / 2) * 0.25, -0.66, () => paintChevron(pen, COLOURS.suppression));
  }
}

export function paintChevron(pen: Pen, colour: string): void {
  const chevron = polygon(
    [-0.1, -0.1],
    [0, -0.035],
    [0.1, -0.1],
    [0.1, 0.01],
    [0, 0.1],
    [-0.1, 0.01],
  );
  casedShape(pen, chevron, colour);
}

/** A drop for a light wound, a cross for a severe one and a saltire for a mortal one. */
function paintWound(pen: Pen, wound: NonNullable<Figure['wound']>): void {
  const colour = WOUND_COLOURS[wound];
  if (wound === 'light') {
    casedShape(pen, new Path2D('M0 -.14 L.075 -.01 A.088 .088 0 1 1 -.075 -.01 Z'), colour);
    return;
  }
  casedShape(pen, oval(0, 0, 0.13), colour);
  placed(pen, ORIGIN, wound === 'mortal' ? Math.PI / 4 : 0, () => {
    stroke(
      pen,
      zigzag([-0.065, 0], [0.065, 0], [0, 0], [0, -0.065], [0, 0.065]),
      COLOURS.bright,
      0.045,
    );
  });
}

/** A heartbeat on a red tag: he is out of the fight, but alive. */
function paintPulse(pen: Pen): void {
  casedShape(pen, slab(0, 0, 0.46, 0.26, 0.07), DOWN_TAG);
  const beat = zigzag([-0.18, 0], [-0.08, 0], [-0.03, -0.08], [0.04, 0.08], [0.09, 0], [0.18, 0]);
  stroke(pen, beat, COLOURS.bright, 0.04);
}

/** A tear, and the air that is leaving by it. */
function paintLeak(pen: Pen): void {
  placed(pen, ORIGIN, LEAK_ANGLE, () => {
    const plume =
      'M0 0 L.2 -.09 A.09 .09 0 0 1 .35 -.11 A.115 .115 0 0 1 .35 .11 A.09 .09 0 0 1 .2 .09Z';
    casedShape(pen, new Path2D(plume), COLOURS.vacuum);
    for (const spread of [-0.06, 0, 0.06]) {
      stroke(pen, zigzag([0.14, spread / 2], [0.31, spread]), COLOURS.bright, 0.025);
    }
    casedShape(pen, star(5, 0.085, 0.04), COLOURS.danger);
  });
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

function paintSandbags(pen: Pen): void {
  for (const [x, y] of [
    [-0.075, 0.05],
    [0.075, 0.05],
    [0, -0.055],
  ] as const) {
    casedShape(pen, slab(x, y, 0.135, 0.085, 0.035), COLOURS.bright);
  }
}
