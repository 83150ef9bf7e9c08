import { signal } from '@preact/signals';
import type { Sound } from '../../audio/hearing.ts';
import type { Backdrop, Signal } from '../../audio/samples.ts';

/** How long dice rattle before their result is sounded, in milliseconds. */
export const RESULT_DELAY = 320;

/** Where sounds go. Null until the mixer has opened, and they are dropped. */
export const outlet = signal<((sound: Sound) => void) | null>(null);

/** The backdrop of the board or the sky that is on show, which overrides its screen's. */
export const staged = signal<Backdrop | null>(null);

export function play(sound: Sound): void {
  outlet.peek()?.(sound);
}

/** Sounds a signal, after so many milliseconds. It takes the place of the click that caused it. */
export function cue(name: Signal, delay = 0): void {
  play({ sample: `headset/${name}`, pan: 0, delay, rate: 1, gain: 1 });
}
