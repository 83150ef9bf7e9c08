import type { Side } from '../battle/state.ts';
import type { Moment, Picture, Speed } from '../render/stage.ts';
import { type Sound, signal } from './hearing.ts';
import { NO_MEMORY, remember } from './memory.ts';
import type { InterfaceCue } from './samples.ts';
import { score } from './score.ts';

/** The sound of one battle. */
export interface Soundtrack {
  /** Call it as the event's animation starts. At `instant`, only the ending is heard. */
  play(moment: Moment, speed: Speed): void;
  cue(name: InterfaceCue): void;
  /** Whose ears, and where they are. Null is a spectator or both players. */
  listenAs(side: Side | null, picture: Picture): void;
}

interface Speakers {
  play(sound: Sound): void;
  /** Is told where the listener is, as often as that may have changed. */
  surround(side: Side | null, picture: Picture): void;
}

export function createSoundtrack(speakers: Speakers): Soundtrack {
  let side: Side | null = null;
  let memory = NO_MEMORY;
  return {
    play(moment, speed) {
      for (const sound of score(moment, speed, side, memory)) speakers.play(sound);
      memory = remember(memory, moment);
      speakers.surround(side, moment.picture);
    },
    cue: (name) => speakers.play(signal(name)),
    listenAs(listener, picture) {
      side = listener;
      // What another side saw, or an undone move showed, must not place this one's sounds.
      memory = { ...NO_MEMORY, figures: picture.figures, board: picture.board };
      speakers.surround(side, picture);
    },
  };
}
