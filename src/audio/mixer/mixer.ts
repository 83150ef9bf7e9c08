import { Howler } from 'howler';
import type { Sound } from '../hearing.ts';
import { AMBIENCE_SECONDS, type Backdrop, MUSIC_SECONDS } from '../samples.ts';
import { createChannel } from './channel.ts';
import { createEffects } from './effects.ts';
import { howlOf } from './shelf.ts';

/** At full volume, a fast rattle and its hit must still add up to less than full scale. */
const HEADROOM = 0.7;

/** Each is from 0 to 1, and the rest are shares of `whole`. Nothing is loaded for one that is 0. */
interface Levels {
  readonly whole: number;
  readonly effects: number;
  readonly ambience: number;
  readonly music: number;
}

/** All the sound of the page. */
interface Mixer {
  /** With a `whole` of 0 the loops pause where they are, and the browser's audio sleeps. */
  set(levels: Levels, backdrop: Backdrop | null): void;
  /** One that cannot be heard now is dropped, so that no backlog builds up. */
  play(sound: Sound): void;
  /** Starts again after the browser or the system has stopped the sound. Some want a gesture. */
  wake(): void;
}

/** Opens the browser's audio, which it allows only after a gesture. */
export function openMixer(): Mixer {
  // Howler would otherwise wake the context in a hidden tab, and replace it on the first sound.
  Howler.autoSuspend = false;
  Howler.autoUnlock = false;
  Howler.volume(0);
  const context = Howler.ctx;
  const effects = createEffects();
  const [music, ambience] = [createChannel(), createChannel()];
  let levels: Levels = { whole: 0, effects: 0, ambience: 0, music: 0 };
  let backdrop: Backdrop | null = null;

  const isLive = (): boolean => levels.whole > 0 && context.state === 'running';

  function follow(): void {
    if (!isLive()) effects.cut();
    if (!isLive() || !backdrop) return;
    if (levels.effects > 0) for (const sample of backdrop.samples) howlOf(sample);
    ambience(
      backdrop.ambience && { file: `ambience/${backdrop.ambience}`, seconds: AMBIENCE_SECONDS },
      levels.ambience,
    );
    music(
      { file: `music/${backdrop.music}`, seconds: MUSIC_SECONDS[backdrop.music] },
      levels.music,
    );
  }

  function wake(): void {
    // It refuses while the system has the speakers, as in a call. The next gesture asks again.
    if (levels.whole > 0) context.resume().catch(() => undefined);
  }

  context.addEventListener('statechange', follow);
  return {
    set(nextLevels, nextBackdrop) {
      levels = nextLevels;
      backdrop = nextBackdrop;
      Howler.volume(levels.whole * HEADROOM);
      if (levels.whole > 0) wake();
      else void context.suspend();
      follow();
    },
    play(sound) {
      if (isLive() && levels.effects > 0) effects.play(sound, levels.effects);
    },
    wake,
  };
}
