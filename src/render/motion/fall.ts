import { type Figure, isFallen } from '../../battle/figure.ts';
import { ahead, angleOf, easeOut, swell } from '../geometry.ts';
import { turnTo } from './heading.ts';
import { hasWeightAt, ripple, smoke } from './particles.ts';
import type { Script } from './script.ts';

const FALL_TIME = 440;
/** The share of a fall that is spent on the way down. The rest is his bounce. */
const LANDING = 0.6;
export const DROP_TIME = FALL_TIME * LANDING;
/** How far the blow carries him, in squares. */
const THROW = 0.3;

/** He reels the way that he was hit, drops faster and faster, and lands with a thud. */
export function fall(script: Script, figure: Figure, colour: string): number {
  const { theatre, before, after, reducedMotion } = script;
  const { id, at } = figure;
  const former = before.figures.find((each) => each.id === id) ?? figure;
  const facing = angleOf(figure.facing);
  const angle = theatre.blow?.soldier === id ? theatre.blow.angle : facing + Math.PI;
  const force = reducedMotion || isFallen(former) ? 0 : 1;
  const lands = force > 0 && hasWeightAt(after.board, at);
  // A floater's tumble starts from wherever he had swung to.
  if (figure.floating && !isFallen(former))
    turnTo(theatre, former, facing, script.span(0, FALL_TIME));
  script.keep(figure, FALL_TIME);
  script.act(id, 0, FALL_TIME, (stance, progress) => {
    const dropped = Math.min(1, progress / LANDING) ** 2;
    const bounce = lands ? swell(Math.max(0, progress - LANDING) / (1 - LANDING)) : 0;
    const reel = swell(easeOut(progress)) * force;
    return {
      at: ahead(stance.at, angle, reel * THROW),
      angle: stance.angle + reel * 0.7,
      scale: 1 + reel * 0.12 + bounce * 0.05,
      former: { figure: former, share: 1 - dropped },
    };
  });
  ripple(script, DROP_TIME, at, colour, [0.8, 1.9]);
  if (lands) {
    smoke(script, DROP_TIME, { at, count: 7, reach: 0.85, duration: 520, scale: 0.7 });
    script.shake(DROP_TIME, 150, 0.04);
  }
  return FALL_TIME;
}
