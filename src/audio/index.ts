import type { Side } from '../battle/state.ts';
import type { Moment, Speed } from '../render/stage.ts';
import type { Setting } from '../scenario/look.ts';
import { type Sound, signal } from './hearing.ts';
import { NO_MEMORY, remember } from './memory.ts';
import type { InterfaceCue } from './samples.ts';
import { atSpeed, score } from './score.ts';
import { openSpeakers, type Speakers } from './speakers.ts';

/** The sound of one battle. */
export interface Soundtrack {
  /** Call it as the event's animation starts. At `instant`, only the ending is heard. */
  play(moment: Moment, speed: Speed): void;
  /** Plays sounds that are timed for normal speed. */
  perform(sounds: readonly Sound[], speed: Speed): void;
  cue(name: InterfaceCue): void;
  /** Whose ears. Null, the default, is a spectator or both players. */
  listenAs(side: Side | null): void;
  /** From 0 to 1. */
  setVolume(volume: number): void;
  /** Ends the ambience, timers and playing sounds for good, and frees the samples. */
  stop(): void;
}

export interface SoundtrackOptions {
  readonly setting: Setting;
  readonly volume: number;
}

export function createSoundtrack(options: SoundtrackOptions): Soundtrack {
  const timers = new Set<number>();
  const waiting = new AbortController();
  let volume = checkedVolume(options.volume);
  let side: Side | null = null;
  let memory = NO_MEMORY;
  let speakers: Speakers | null = null;

  // A browser warns about audio opened before the first gesture, and would play the backlog at once.
  const openIfAllowed = (): void => {
    if (navigator.userActivation?.hasBeenActive === false) return;
    waiting.abort();
    speakers = openSpeakers(options.setting);
    speakers.setVolume(volume);
  };
  for (const gesture of ['pointerup', 'keydown']) {
    window.addEventListener(gesture, openIfAllowed, { capture: true, signal: waiting.signal });
  }
  openIfAllowed();

  const playLater = (sound: Sound): void => {
    const timer = window.setTimeout(() => {
      timers.delete(timer);
      speakers?.play(sound);
    }, sound.delay);
    timers.add(timer);
  };

  const playAll = (sounds: readonly Sound[]): void => {
    for (const sound of sounds) {
      if (sound.delay > 0) playLater(sound);
      else speakers?.play(sound);
    }
  };

  return {
    play(moment: Moment, speed: Speed): void {
      playAll(score(moment, speed, { side }, memory));
      memory = remember(memory, moment);
    },
    perform: (sounds, speed) => playAll(atSpeed(sounds, speed)),
    cue(name: InterfaceCue): void {
      speakers?.play(signal(name));
    },
    listenAs(listener: Side | null): void {
      side = listener;
    },
    setVolume(level: number): void {
      volume = checkedVolume(level);
      speakers?.setVolume(volume);
    },
    stop(): void {
      waiting.abort();
      for (const timer of timers) window.clearTimeout(timer);
      timers.clear();
      speakers?.close();
      speakers = null;
    },
  };
}

function checkedVolume(volume: number): number {
  if (volume >= 0 && volume <= 1) return volume;
  throw new RangeError(`A volume is from 0 to 1, not ${volume}`);
}
