import { paintSteelBlock } from '../deck/crate.ts';
import { hashes } from '../deck/noise.ts';
import { ORIGIN } from '../geometry.ts';
import { COLOURS, faded } from '../palette.ts';
import { casedLine, fill, glow, oval, type Pen, placed, star, zigzag } from '../pen.ts';

// Everything here is painted round the origin, with the pen in squares.

/** A wreck is a crate (Q30), so it lies on a block of the same shape, which hides the deck's. */
export function paintWreckage(pen: Pen): void {
  glow(pen, 0.95, '#000000', 0.8);
  paintSteelBlock(pen, '#76818e');
  glow(pen, 0.55, '#000000', 0.7);
}

/** Soot and a hole. A destroyed hull is also split open, with embers in the cracks. */
export function paintDamage(pen: Pen, isDestroyed: boolean): void {
  const between = hashes(ORIGIN, 70);
  for (let smut = 0; smut < (isDestroyed ? 5 : 2); smut++) {
    const at = { x: between(-0.3, 0.3), y: between(-0.26, 0.26) };
    placed(pen, at, 0, () => glow(pen, 0.24, '#000000', 0.45));
  }
  placed(pen, { x: -0.1, y: 0.06 }, 0.4, () => {
    fill(pen, star(7, isDestroyed ? 0.24 : 0.14, isDestroyed ? 0.12 : 0.07), COLOURS.ink);
    if (!isDestroyed) return;
    const crack = zigzag([-0.2, 0.14], [-0.07, 0.02], [0.04, 0.05], [0.14, -0.1], [0.3, -0.16]);
    casedLine(pen, crack, '#c9532a', 0.022);
    glow(pen, 0.2, '#e2451c', 0.7);
    fill(pen, oval(0, 0.02, 0.03), faded(COLOURS.flame, 0.9));
  });
}
