import { paintChevron } from '../figure/badges.ts';
import { ahead, FULL_TURN, ORIGIN } from '../geometry.ts';
import { COLOURS, faded } from '../palette.ts';
import {
  arc,
  casedLine,
  casedShape,
  fill,
  glow,
  oval,
  placed,
  polygon,
  slab,
  star,
  stroke,
  zigzag,
} from '../pen.ts';
import { type Sprite, squareSprite } from '../sprite.ts';

// Canvas cannot tint, so each colour of a prop is a sprite of its own.

/** A soft light, one square across. */
export function halo(colour: string): Sprite {
  return squareSprite(`halo ${colour}`, 1, (pen) => glow(pen, 0.5, colour, 1));
}

/** A ring, one square across. */
export function ring(colour: string): Sprite {
  return squareSprite(`ring ${colour}`, 1.1, (pen) => stroke(pen, oval(0, 0, 0.5), colour, 0.04));
}

/** A bright head with a fading tail, one square long. */
export function streak(colour: string): Sprite {
  return {
    key: `streak ${colour}`,
    width: 1,
    height: 0.2,
    paint(pen) {
      const layers = [
        [colour, 0.25, 0.09],
        [colour, 1, 0.04],
        ['#ffffff', 1, 0.018],
      ] as const;
      for (const [tone, alpha, half] of layers) {
        const tail = pen.createLinearGradient(-0.5, 0, 0.35, 0);
        tail.addColorStop(0, faded(tone, 0));
        tail.addColorStop(1, faded(tone, alpha));
        fill(pen, polygon([-0.5, 0], [0.4, -half], [0.5, 0], [0.4, half]), tail);
      }
    },
  };
}

export function glint(colour: string): Sprite {
  return squareSprite(`glint ${colour}`, 1, (pen) => {
    glow(pen, 0.3, colour, 0.8);
    fill(pen, star(4, 0.48, 0.06), '#ffffff');
  });
}

export function chevron(colour: string): Sprite {
  return squareSprite(`chevron ${colour}`, 0.32, (pen) => paintChevron(pen, colour));
}

export function cross(colour: string): Sprite {
  const arms = zigzag([-0.09, 0], [0.09, 0], [0, 0], [0, -0.09], [0, 0.09]);
  return squareSprite(`cross ${colour}`, 0.32, (pen) => casedLine(pen, arms, colour, 0.06));
}

/** An arc half a square from the origin, toward +x. */
export function wave(colour: string): Sprite {
  return squareSprite(`wave ${colour}`, 1.1, (pen) =>
    stroke(pen, arc(0.5, -0.6, 0.6), colour, 0.05),
  );
}

/** The trail of a blade swung clockwise round the origin, with its edge toward +x. */
export function slash(colour: string): Sprite {
  return squareSprite(`slash ${colour}`, 2, (pen) => {
    const trail = pen.createLinearGradient(0, -0.85, 0, 0);
    trail.addColorStop(0, faded(colour, 0));
    trail.addColorStop(1, faded(colour, 0.8));
    fill(pen, new Path2D('M.3 -.85 A.9 .9 0 0 1 .9 0 L.5 0 Q.6 -.45 .3 -.85Z'), trail);
    casedShape(pen, polygon([0.3, -0.03], [0.82, -0.035], [0.95, 0.02], [0.3, 0.03]), colour);
  });
}

export function tile(colour: string): Sprite {
  return squareSprite(`tile ${colour}`, 1, (pen) => fill(pen, slab(0, 0, 0.92, 0.92, 0.1), colour));
}

export function beam(colour: string): Sprite {
  return {
    key: `beam ${colour}`,
    width: 1,
    height: 0.24,
    paint(pen) {
      fill(pen, slab(0, 0, 2, 0.2), faded(colour, 0.25));
      fill(pen, slab(0, 0, 2, 0.08), colour);
      fill(pen, slab(0, 0, 2, 0.03), '#ffffff');
    },
  };
}

/** Starts at the origin and flares toward +x. */
export const MUZZLE_FLASH = squareSprite('muzzle flash', 1.3, (pen) => {
  const flare = polygon(
    [-0.02, 0],
    [0.1, -0.2],
    [0.16, -0.07],
    [0.34, -0.11],
    [0.32, -0.04],
    [0.62, 0],
    [0.32, 0.04],
    [0.34, 0.11],
    [0.16, 0.07],
    [0.1, 0.2],
  );
  fill(pen, flare, COLOURS.flame);
  pen.scale(0.66, 0.55);
  fill(pen, flare, '#fffbe8');
});

export const FIREBALL = squareSprite('fireball', 1, (pen) => {
  glow(pen, 0.5, '#e2451c', 1);
  for (let lobe = 0; lobe < 7; lobe++) {
    const at = ahead(ORIGIN, lobe * 0.9, 0.13 + (lobe % 3) * 0.045);
    placed(pen, at, 0, () => glow(pen, 0.22, '#ff9a2e', 0.9));
  }
  glow(pen, 0.24, '#fff1b8', 1);
});

/** A one and a nought. */
export const DIGITS = squareSprite('digits', 0.36, (pen) => {
  casedLine(pen, zigzag([-0.08, -0.08], [-0.08, 0.08]), COLOURS.charge, 0.035);
  casedLine(pen, oval(0.06, 0, 0.05, 0.08), COLOURS.charge, 0.035);
});

export const RETICLE = squareSprite('reticle', 1.4, (pen) => {
  casedLine(pen, oval(0, 0, 0.5), COLOURS.danger, 0.04);
  for (const quarter of [0, 1, 2, 3]) {
    placed(pen, ORIGIN, (quarter * FULL_TURN) / 4, () =>
      casedLine(pen, zigzag([0.36, 0], [0.62, 0]), COLOURS.danger, 0.04),
    );
  }
});
