import { Howl, Howler } from 'howler';
import type { Setting } from '../scenario/look.ts';
import type { Sound } from './hearing.ts';
import { AMBIENCES, LOOP } from './samples.ts';

const FOLDER = '../../assets/sounds';

const URLS = import.meta.glob<string>('../../assets/sounds/*/*.mp3', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

/** Copies of a sample that start closer than this, in milliseconds, only add up to a louder one. */
const SHORTEST_REPEAT = 25;
const AMBIENCE_FADE = 1500;
/** At full volume, a fast rattle and its hit must still add up to less than full scale. */
const HEADROOM = 0.7;

export interface Speakers {
  /** Starts a sound now. One that has not loaded is dropped, as it would come too late. */
  play(sound: Sound): void;
  setVolume(volume: number): void;
  close(): void;
}

/** Loads what a battle can need and starts its ambience. The browser must already allow audio. */
export function openSpeakers(setting: Setting): Speakers {
  const effects = new Map(
    Object.entries(URLS)
      .filter(([path]) => !path.startsWith(`${FOLDER}/ambience/`))
      .map(([path, src]) => [path, new Howl({ src })]),
  );
  const ambience = startAmbience(setting);
  const lastStarted = new Map<Howl, number>();

  return {
    play({ sample, pan, rate, gain }: Sound): void {
      const howl = effects.get(`${FOLDER}/${sample}.mp3`);
      if (!howl) throw new Error(`There is no sound "${sample}"`);
      const now = performance.now();
      const tooSoon = now - (lastStarted.get(howl) ?? -Infinity) < SHORTEST_REPEAT;
      if (tooSoon || howl.state() !== 'loaded') return;
      lastStarted.set(howl, now);
      // Panned first, or its attack escapes in the centre. Howler takes 0 to mean no panner at all.
      howl.stereo(pan || Number.EPSILON);
      const id = howl.play();
      howl.rate(rate, id);
      howl.volume(gain, id);
    },
    setVolume(volume: number): void {
      Howler.volume(volume * HEADROOM);
    },
    close(): void {
      for (const howl of [ambience, ...effects.values()]) howl.unload();
    },
  };
}

function startAmbience(setting: Setting): Howl {
  const src = URLS[`${FOLDER}/ambience/${AMBIENCES[setting]}.mp3`];
  if (!src) throw new Error(`There is no ambience for "${setting}"`);
  const howl = new Howl({
    src,
    volume: 0,
    sprite: { loop: [LOOP.margin * 1000, LOOP.length * 1000, true] },
  });
  howl.once('load', () => howl.play('loop'));
  howl.once('play', (id) => howl.fade(0, 1, AMBIENCE_FADE, id));
  return howl;
}
