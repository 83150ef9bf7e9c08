import type { Howl } from 'howler';
import type { Sound } from '../hearing.ts';
import { howlOf, whenLoaded } from './shelf.ts';

/** Copies of a sample that start closer than this, in milliseconds, only add up to a louder one. */
const SHORTEST_REPEAT = 25;
/** A sound that is held up for longer, by its file or a busy page, has lost its event. */
const LATEST_START = 400;

interface Effects {
  play(sound: Sound, level: number): void;
  /** Stops what is sounding, and forgets what is waiting. */
  cut(): void;
}

export function createEffects(): Effects {
  const lastStarted = new Map<Howl, number>();
  let cuts = 0;

  function start(howl: Howl, { pan, rate, gain }: Sound, level: number): void {
    const now = performance.now();
    if (now - (lastStarted.get(howl) ?? -Infinity) < SHORTEST_REPEAT) return;
    lastStarted.set(howl, now);
    // Panned first, or its attack escapes in the centre. Howler takes 0 to mean no panner at all.
    howl.stereo(pan || Number.EPSILON);
    const id = howl.play();
    howl.rate(rate, id);
    howl.volume(gain * level, id);
  }

  return {
    play(sound, level) {
      const howl = howlOf(sound.sample);
      const cutsBefore = cuts;
      const deadline = performance.now() + sound.delay + LATEST_START;
      const begin = (): void =>
        whenLoaded(howl, () => {
          if (cuts === cutsBefore && performance.now() <= deadline) start(howl, sound, level);
        });
      if (sound.delay > 0) setTimeout(begin, sound.delay);
      else begin();
    },
    cut() {
      cuts++;
      for (const howl of lastStarted.keys()) howl.stop();
      lastStarted.clear();
    },
  };
}
