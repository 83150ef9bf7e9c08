import type { Side } from '../../../battle/state.ts';
import { sideShape } from '../../figure/bases.ts';
import { COLOURS, faded, SIDE_COLOURS } from '../../palette.ts';
import { casedShape, fill, oval, polygon, slab, stroke } from '../../pen.ts';
import { type Sprite, squareSprite } from '../../sprite.ts';

/** A drive's flame, from the origin toward -x, one unit long. */
export const PLUME: Sprite = {
  key: 'drive plume',
  width: 2,
  height: 0.4,
  paint(pen) {
    for (const [colour, alpha, half, length] of [
      ['#3f8cff', 0.5, 0.17, 1],
      ['#9fd8ff', 0.9, 0.1, 0.75],
      ['#ffffff', 1, 0.05, 0.5],
    ] as const) {
      const fade = pen.createLinearGradient(0, 0, -length, 0);
      fade.addColorStop(0, faded(colour, alpha));
      fade.addColorStop(1, faded(colour, 0));
      fill(
        pen,
        polygon([0, -half * 0.7], [-0.15, -half], [-length, 0], [-0.15, half], [0, half * 0.7]),
        fade,
      );
    }
  },
};

/** A screen round a ship whose half-length is one. */
export const SCREEN: Sprite = {
  key: 'ship screen',
  width: 2.6,
  height: 1.5,
  paint(pen) {
    pen.scale(1, 0.56);
    const shell = pen.createRadialGradient(0, 0, 0.85, 0, 0, 1.22);
    shell.addColorStop(0, faded(COLOURS.charge, 0));
    shell.addColorStop(1, faded(COLOURS.charge, 0.4));
    fill(pen, oval(0, 0, 1.22), shell);
    stroke(pen, oval(0, 0, 1.22), COLOURS.charge, 0.018, [0.1, 0.05]);
  },
};

/** A beam on guard, round a ship whose half-length is one. */
export const GUARD = squareSprite('ship guard', 2.8, (pen) =>
  stroke(pen, oval(0, 0, 1.34, 0.8), COLOURS.laser, 0.03, [0.01, 0.09]),
);

export function missileSprite(side: Side, isScreened: boolean): Sprite {
  return squareSprite(`ship missile ${side} ${isScreened}`, 0.8, (pen) => {
    fill(pen, polygon([-0.39, 0], [-0.2, -0.045], [-0.2, 0.045]), COLOURS.spark);
    casedShape(pen, polygon([-0.22, -0.1], [-0.08, 0], [-0.22, 0.1]), SIDE_COLOURS[side]);
    casedShape(pen, slab(0, 0, 0.38, 0.08, 0.02), COLOURS.bright);
    fill(pen, polygon([0.12, -0.045], [0.28, 0], [0.12, 0.045]), SIDE_COLOURS[side]);
    if (isScreened) stroke(pen, oval(0.02, 0, 0.34, 0.18), COLOURS.charge, 0.025);
  });
}

/** A flat bar, one unit each way, to be stretched into rules and bands. */
export function bar(colour: string): Sprite {
  return squareSprite(`bar ${colour}`, 1, (pen) => fill(pen, slab(0, 0, 2, 2), colour));
}

/** A side's circle or diamond, to mark a place on the lane. */
export function marker(side: Side): Sprite {
  return squareSprite(`lane marker ${side}`, 0.44, (pen) =>
    casedShape(pen, sideShape(side, 0.125), SIDE_COLOURS[side]),
  );
}

export function arrowhead(colour: string): Sprite {
  return squareSprite(`arrowhead ${colour}`, 0.6, (pen) =>
    casedShape(pen, polygon([0, 0], [-0.24, -0.13], [-0.19, 0], [-0.24, 0.13]), colour),
  );
}
