import { clamp } from '../../numbers/range.ts';
import type { Theatre } from './theatre.ts';

/** Floaters turn for this many milliseconds after anything last happened, slowing at the end. */
const RESTLESS_TIME = 3000;
const SLOWING_TIME = 2000;
/** The longest gap between frames that counts, so that waking from sleep makes no jump. */
const LONGEST_FRAME = 120;

/** Turns floaters on by one frame, and says whether they are still turning. */
export function turnFloaters(theatre: Theatre, frameTime: number, idleTime: number): boolean {
  const anyAfloat = theatre.picture.figures.some(({ floating }) => floating);
  const pace = anyAfloat ? clamp((RESTLESS_TIME - idleTime) / SLOWING_TIME, 0, 1) : 0;
  theatre.floatTime += Math.min(frameTime, LONGEST_FRAME) * pace;
  return pace > 0;
}
