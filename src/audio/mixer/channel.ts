import type { Howl } from 'howler';
import { LOOP_MARGIN, type Loop } from '../samples.ts';
import { howlOf, whenLoaded } from './shelf.ts';

const FADE_MILLISECONDS = 2000;

interface Tape {
  readonly file: Loop;
  readonly seconds: number;
}

/** Plays one loop at a time. Another tape is cross-faded to, and the same one plays on unbroken. */
type Channel = (tape: Tape | null, level: number) => void;

interface Voice {
  readonly file: Loop;
  readonly howl: Howl;
  /** Null until it has begun. */
  id: number | null;
}

function fadeOut({ howl, id }: Voice): void {
  if (id === null) return;
  howl.fade(Number(howl.volume(id)), 0, FADE_MILLISECONDS, id);
  setTimeout(() => howl.stop(id), FADE_MILLISECONDS);
}

export function createChannel(): Channel {
  let voice: Voice | null = null;
  let level = 0;

  function fadeIn({ file, seconds }: Tape): void {
    const howl = howlOf(file, {
      volume: 0,
      sprite: { loop: [LOOP_MARGIN * 1000, seconds * 1000, true] },
    });
    const next: Voice = { file, howl, id: null };
    voice = next;
    whenLoaded(howl, () => {
      if (voice !== next) return;
      next.id = howl.play('loop');
      howl.fade(0, level, FADE_MILLISECONDS, next.id);
    });
  }

  return (tape, nextLevel) => {
    const wanted = nextLevel > 0 ? tape : null;
    const hasMoved = nextLevel !== level;
    level = nextLevel;
    if (voice && voice.file === wanted?.file) {
      if (hasMoved && voice.id !== null) voice.howl.volume(level, voice.id);
      return;
    }
    if (voice) fadeOut(voice);
    voice = null;
    if (wanted) fadeIn(wanted);
  };
}
