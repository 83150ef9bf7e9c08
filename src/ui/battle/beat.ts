import type { Speed } from '../../render/stage.ts';
import { settings } from '../preferences.ts';

const PACE: Readonly<Record<Speed, number>> = { normal: 1, fast: 0.4, instant: 0 };

/** Waits so long at normal speed, and less at the others. */
export function beat(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds * PACE[settings.value.speed]));
}
