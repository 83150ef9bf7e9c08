import type { Side } from '../../../battle/state.ts';
import type { ClassId } from '../../../space/ship-duel/ships.ts';
import { ORIGIN } from '../../geometry.ts';
import { COLOURS, faded } from '../../palette.ts';
import { fill, glow, type Pen, placed, slab, stroke, zigzag } from '../../pen.ts';
import type { Sprite } from '../../sprite.ts';
import { DESIGNS } from './designs.ts';
import { shipwright } from './shipwright.ts';

/** Where a ship is holed as each quarter goes, in shares of its half-length. */
export const WOUNDS = [
  { x: 0.3, y: -0.1 },
  { x: -0.62, y: 0.09 },
  { x: -0.05, y: 0.11 },
  { x: 0.55, y: 0.03 },
] as const;

function scar(pen: Pen, half: number, quarters: number): void {
  // So that soot and cracks fall only on the hull.
  pen.globalCompositeOperation = 'source-atop';
  for (const [place, { x, y }] of WOUNDS.slice(0, quarters).entries())
    placed(pen, { x: x * half, y: y * half }, place * 2, () => {
      glow(pen, half * 0.34, '#000000', 1);
      const crack = zigzag([-0.16, 0.03], [-0.06, -0.04], [0, 0.03], [0.07, -0.03], [0.15, 0.05]);
      stroke(pen, crack, '#b23a18', 0.05);
      stroke(pen, crack, COLOURS.flame, 0.018);
    });
  if (quarters === WOUNDS.length) fill(pen, slab(0, 0, 4, 2), faded(COLOURS.ink, 0.45));
}

export function hullSprite(shipClass: ClassId, side: Side, quarters: number): Sprite {
  const { half, build } = DESIGNS[shipClass];
  return {
    key: `warship ${shipClass} ${side} ${quarters}`,
    width: half * 2 + 0.3,
    height: 1.7,
    paint(pen) {
      build(shipwright(pen, side));
      scar(pen, half, quarters);
    },
  };
}

/** The bow (1) or the stern (-1) of a ship that has broken its back. */
export function wreckSprite(shipClass: ClassId, side: Side, end: number): Sprite {
  const hull = hullSprite(shipClass, side, WOUNDS.length);
  return {
    ...hull,
    key: `${hull.key} ${end}`,
    paint(pen) {
      const tear = zigzag(
        [0.1, -1],
        [-0.1, -0.2],
        [0.08, -0.08],
        [-0.07, 0.05],
        [0.1, 0.2],
        [-0.1, 1],
      );
      const piece = new Path2D(tear);
      piece.lineTo(end * 3, 1);
      piece.lineTo(end * 3, -1);
      placed(pen, ORIGIN, 0, () => {
        pen.clip(piece);
        hull.paint(pen);
        stroke(pen, tear, '#e2652c', 0.07);
      });
    },
  };
}
