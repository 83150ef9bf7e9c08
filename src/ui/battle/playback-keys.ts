import type { Playback } from '../hud/replay-bar.tsx';
import type { Commands } from '../input/layers.ts';

export function playbackCommands(replay: Playback): Commands {
  return {
    play: replay.togglePlaying,
    'step-back': replay.stepBack,
    'step-on': replay.stepOn,
    'to-start': () => replay.seek(0),
    'to-end': () => replay.seek(replay.length),
  };
}
