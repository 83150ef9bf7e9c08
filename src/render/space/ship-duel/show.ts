import type { Tone } from '../../../battle/prospect.ts';
import type { Side } from '../../../battle/state.ts';
import type { Point } from '../../../grid/square.ts';
import { ahead, easeOut, FULL_TURN, mix } from '../../geometry.ts';
import { fleck } from '../../motion/objects.ts';
import { randomIn } from '../../motion/particles.ts';
import { FIREBALL, halo, ring, streak } from '../../motion/props.ts';
import { COLOURS } from '../../palette.ts';
import type { Canvas } from './chart.ts';
import type { Layout } from './layout.ts';

/** A point that is worked out for each frame, since the frame may change shape. */
export type Spot = (layout: Layout) => Point;

/** What an animation is written with. Times are milliseconds from the start of its event. */
export interface Show {
  readonly reducedMotion: boolean;
  effect(delay: number, duration: number, draw: (canvas: Canvas, progress: number) => void): void;
  /** Words beside a ship. */
  callout(delay: number, side: Side, text: string, tone: Tone): void;
}

/** A point a little way from another, the same in every frame. */
export function near(spot: Spot, least: number, most: number): Spot {
  const [angle, far] = [randomIn(0, FULL_TURN), randomIn(least, most)];
  return (layout) => ahead(spot(layout), angle, far * layout.scale);
}

export function flash(show: Show, delay: number, spot: Spot, colour: string, size: number): void {
  show.effect(delay, 240, ({ stamp, layout }, progress) =>
    stamp(halo(colour), { at: spot(layout), scale: size, alpha: 1 - progress, shines: true }),
  );
}

/** A fireball, sparks and debris, which fly on since nothing slows them. */
export function burst(show: Show, delay: number, spot: Spot, size: number): void {
  const turn = randomIn(0, FULL_TURN);
  show.effect(delay, 480, ({ stamp, layout }, progress) => {
    const scale = size * mix(0.5, 1.5, easeOut(progress));
    stamp(FIREBALL, {
      at: spot(layout),
      angle: turn,
      scale,
      alpha: Math.min(1, 1.8 * (1 - progress)),
    });
  });
  if (show.reducedMotion) return;
  flash(show, delay, spot, COLOURS.spark, size * 3);
  const pieces = Array.from({ length: Math.round(6 + size * 7) }, () => ({
    angle: randomIn(0, FULL_TURN),
    far: size * randomIn(0.6, 1.8),
  }));
  show.effect(delay, 800, ({ stamp, layout }, progress) => {
    for (const [place, { angle, far }] of pieces.entries()) {
      const at = ahead(spot(layout), angle, far * progress);
      const alpha = 2 * (1 - progress);
      if (place % 3 === 0) stamp(fleck(COLOURS.smoke), { at, angle: angle + progress * 6, alpha });
      else
        stamp(streak(COLOURS.flame), {
          at,
          angle,
          stretch: far * 0.35 * (1 - progress),
          scale: 0.7,
          alpha,
          shines: true,
        });
    }
  });
}

export function shockwave(
  show: Show,
  delay: number,
  spot: Spot,
  colour: string,
  size: number,
): void {
  show.effect(delay, 600, ({ stamp, layout }, progress) => {
    const scale = size * (show.reducedMotion ? 1 : mix(0.3, 1, easeOut(progress)));
    stamp(ring(colour), { at: spot(layout), scale, alpha: 0.8 * (1 - progress), shines: true });
  });
}
