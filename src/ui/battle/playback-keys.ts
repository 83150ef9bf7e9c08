import type { Commands } from '../input/layers.ts';
import type { Playback } from './playback.ts';

export function playbackCommands(replay: Playback): Commands {
  return {
    play: replay.togglePlaying,
    'step-back': replay.stepBack,
    'step-on': replay.stepOn,
    'to-start': () => replay.seek(0),
    'to-end': () => replay.seek(replay.length),
  };
}
