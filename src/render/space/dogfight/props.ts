import { FULL_TURN, ORIGIN } from '../../geometry.ts';
import { COLOURS, faded } from '../../palette.ts';
import {
  arc,
  casedLine,
  casedShape,
  fill,
  oval,
  placed,
  polygon,
  slab,
  zigzag,
} from '../../pen.ts';
import { type Sprite, squareSprite } from '../../sprite.ts';

/** An exhaust two units long, from its nozzle at +x. */
export function flame(colour: string): Sprite {
  return {
    key: `fighter flame ${colour}`,
    width: 2,
    height: 0.7,
    paint(pen) {
      const layers = [
        [colour, 0.3, 0.34, -1],
        [colour, 0.9, 0.19, -0.7],
        ['#ffffff', 1, 0.1, 0],
      ] as const;
      for (const [tone, alpha, half, tip] of layers) {
        const fade = pen.createLinearGradient(1, 0, tip, 0);
        fade.addColorStop(0, faded(tone, alpha));
        fade.addColorStop(1, faded(tone, 0));
        const shape = `M1 ${-half * 0.6} Q.6 ${-half * 1.4} ${tip} 0 Q.6 ${half * 1.4} 1 ${half * 0.6}Z`;
        fill(pen, new Path2D(shape), fade);
      }
    },
  };
}

export const MISSILE = squareSprite('fighter missile', 0.9, (pen) => {
  casedShape(pen, polygon([-0.18, 0], [-0.38, -0.15], [-0.34, 0], [-0.38, 0.15]), COLOURS.dim);
  casedShape(pen, slab(0, 0, 0.68, 0.12, 0.05), COLOURS.bright);
  fill(
    pen,
    polygon([0.2, -0.06], [0.32, -0.05], [0.42, 0], [0.32, 0.05], [0.2, 0.06]),
    COLOURS.danger,
  );
});

const RETICLE = 1.6;

/** Four corners round a target. */
export function brackets(colour: string): Sprite {
  const corner = zigzag([RETICLE - 0.4, RETICLE], [RETICLE, RETICLE], [RETICLE, RETICLE - 0.4]);
  return squareSprite(`fighter brackets ${colour}`, 2 * RETICLE + 0.2, (pen) => {
    for (const quarter of [0, 1, 2, 3])
      placed(pen, ORIGIN, (quarter * FULL_TURN) / 4, () => casedLine(pen, corner, colour, 0.05));
  });
}

/** A ring with an arc for each round of lock that is needed, lit for those that are held. */
export function lockRing(rounds: number, needs: number): Sprite {
  const lit = rounds < needs ? COLOURS.suppression : COLOURS.danger;
  return squareSprite(`fighter lock ${rounds} ${needs}`, 3.8, (pen) => {
    for (let round = 0; round < needs; round++) {
      const part = arc(
        1.75,
        (round / needs) * FULL_TURN + 0.14,
        ((round + 1) / needs) * FULL_TURN - 0.14,
      );
      if (round < rounds) casedLine(pen, part, lit, 0.06);
      else casedLine(pen, part, COLOURS.dim, 0.03, [0.08, 0.16]);
    }
  });
}

/** Chevrons ahead of the nose for full attack, and a guard behind the tail for full defence. */
export const STANCE_MARKS = {
  normal: null,
  attack: squareSprite('fighter full attack', 4.8, (pen) => {
    for (const x of [1.95, 2.18])
      casedLine(pen, zigzag([x - 0.16, -0.24], [x, 0], [x - 0.16, 0.24]), COLOURS.danger, 0.06);
  }),
  defence: squareSprite('fighter full defence', 4.4, (pen) => {
    for (const radius of [1.85, 2])
      casedLine(pen, arc(radius, Math.PI - 0.7, Math.PI + 0.7), COLOURS.objective, 0.04);
  }),
} as const;

export function dot(colour: string): Sprite {
  return squareSprite(`fighter dot ${colour}`, 0.14, (pen) => fill(pen, oval(0, 0, 0.045), colour));
}

/** One unit long, to be stretched. */
export function bar(colour: string): Sprite {
  return {
    key: `fighter bar ${colour}`,
    width: 1,
    height: 0.1,
    paint: (pen) => fill(pen, slab(0, 0, 2, 0.1), colour),
  };
}
