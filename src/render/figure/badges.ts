import type { Figure } from '../../battle/figure.ts';
import { ORIGIN } from '../geometry.ts';
import { COLOURS, WOUND_COLOURS } from '../palette.ts';
import { casedShape, oval, type Pen, placed, polygon, slab, star, stroke, zigzag } from '../pen.ts';

// Everything here is painted round the origin, with the pen in squares.

/** The way that a breached suit vents, on the screen. */
export const LEAK_ANGLE = -0.7;

const DOWN_TAG = '#b8252f';

export type Badges = Pick<
  Figure,
  'hero' | 'suppression' | 'wound' | 'braced' | 'breached' | 'pose'
>;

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

function paintSandbags(pen: Pen): void {
  for (const [x, y] of [
    [-0.075, 0.05],
    [0.075, 0.05],
    [0, -0.055],
  ] as const) {
    casedShape(pen, slab(x, y, 0.135, 0.085, 0.035), COLOURS.bright);
  }
}
