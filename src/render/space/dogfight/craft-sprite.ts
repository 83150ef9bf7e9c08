import type { Side } from '../../../battle/state.ts';
import { COLOURS, faded } from '../../palette.ts';
import { fill, glow, oval, type Pair, placed, polygon } from '../../pen.ts';
import { type Sprite, squareSprite } from '../../sprite.ts';
import { airframeOf } from './airframes.ts';
import { BURNS, paintCraft, paintTurret } from './paint-craft.ts';

/** Airframes are baked so many times their written size. */
export const BAKED = 1.45;

const SIZE = 2.7 * BAKED;

/** `lost` is the share of its hull that is gone. */
export function craftSprite(hull: string, side: Side, lost: number): Sprite {
  const burns = Math.ceil(lost * BURNS.length);
  return squareSprite(`fighter ${hull} ${side} ${burns}`, SIZE, (pen) => {
    pen.scale(BAKED, BAKED);
    paintCraft(pen, airframeOf(hull), side, burns);
  });
}

/** The craft, charred, in three pieces. */
export function wreckSprite(hull: string, side: Side): Sprite {
  return squareSprite(`fighter wreck ${hull} ${side}`, SIZE * 1.25, (pen) => {
    pen.scale(BAKED, BAKED);
    for (const turn of [0, 2.1, 4.2]) {
      const rim = (angle: number, far: number): Pair => [
        Math.cos(turn + angle) * far,
        Math.sin(turn + angle) * far,
      ];
      const [x, y] = rim(0, 0.22);
      placed(pen, { x, y }, (turn - 2) * 0.14, () => {
        pen.clip(
          polygon(
            [0, 0],
            rim(-0.8, 0.25),
            rim(-1.05, 0.45),
            rim(-1.05, 3),
            rim(1.05, 3),
            rim(1.05, 0.4),
            rim(1.3, 0.2),
          ),
        );
        paintCraft(pen, airframeOf(hull), side, BURNS.length);
      });
    }
    pen.globalCompositeOperation = 'source-atop';
    fill(pen, oval(0, 0, 2), faded(COLOURS.ink, 0.5));
    glow(pen, 0.5, '#ff7a2e', 0.6);
    pen.globalCompositeOperation = 'source-over';
  });
}

/** Its guns point toward +x. */
export const TURRET = squareSprite('fighter turret', 1.5, (pen) => {
  pen.scale(BAKED, BAKED);
  paintTurret(pen);
});
