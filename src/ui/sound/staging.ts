import { ambienceAround } from '../../audio/hearing.ts';
import { createSoundtrack, type Soundtrack } from '../../audio/index.ts';
import { samplesFor } from '../../audio/needs.ts';
import type { Backdrop, Music } from '../../audio/samples.ts';
import type { View } from '../../battle/view.ts';
import type { Setting } from '../../scenario/look.ts';
import { play, staged } from './output.ts';

/** Gives the means to put a backdrop behind the screen, which lasts until `ended`. */
export function holdBackdrop(ended: AbortSignal): (backdrop: Backdrop) => void {
  let held: Backdrop | null = null;
  ended.addEventListener('abort', () => {
    if (staged.peek() === held) staged.value = null;
  });
  return (backdrop) => {
    if (ended.aborted || backdrop.ambience === held?.ambience) return;
    held = backdrop;
    staged.value = backdrop;
  };
}

interface Scenery {
  readonly music: Music;
  readonly setting: Setting;
  /** A spectator's, so that it has every soldier's gear. */
  readonly view: View;
}

/** The sound of a board, from when it is first listened to until `ended`. */
export function startSoundtrack({ music, setting, view }: Scenery, ended: AbortSignal): Soundtrack {
  const hold = holdBackdrop(ended);
  const samples = [...samplesFor(view), 'headset/click', 'headset/refuse', 'headset/undo'] as const;
  return createSoundtrack({
    play,
    surround: (side, picture) =>
      hold({ music, samples, ambience: ambienceAround(setting, side, picture) }),
  });
}
