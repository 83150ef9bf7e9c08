import { type ReadonlySignal, signal } from '@preact/signals';
import { clamp } from '../../numbers/range.ts';
import { uncovered } from '../pages/open-page.ts';
import { beat } from './beat.ts';

/** The controls of a replay, of a skirmish or of a fight in space. Moments are counted in commands. */
export interface Playback {
  readonly length: number;
  /** The moment at which each round has just begun. */
  readonly rounds: readonly number[];
  readonly moment: ReadonlySignal<number>;
  readonly playing: ReadonlySignal<boolean>;
  /** The screen has not yet caught up with the moment. */
  readonly busy: ReadonlySignal<boolean>;
  togglePlaying(): void;
  /** Plays the next command that there is anything to see of. */
  stepOn(): void;
  stepBack(): void;
  seek(moment: number): void;
}

interface Player extends Playback {
  /** Seeks without a word to `onMove`. */
  stopAt(moment: number): void;
  /** Draws the moment afresh, and goes on if it is playing. */
  redraw(): void;
}

/** What is played back, and the screen that shows it. */
interface Reel {
  /** The first is the opening, which no command led to. */
  readonly moves: readonly { readonly events: readonly { readonly type: string }[] }[];
  /** Milliseconds between commands: at normal speed, and the least at any speed. */
  readonly pause: { readonly usual: number; readonly least: number };
  readonly ended: AbortSignal;
  cutTo(moment: number): void;
  playTo(moment: number): Promise<void>;
  /** Hurries what is being played. */
  skip(): void;
  /** Whether there is anything to see of the command that led to a moment. By default there is. */
  isEventful?(moment: number): boolean;
  /** The person watching has asked for another moment. */
  onMove?(): void;
}

export function createPlayback(reel: Reel): Player {
  const { moves, pause, ended, isEventful = () => true } = reel;
  const length = moves.length - 1;
  const moment = signal(0);
  const playing = signal(false);
  const busy = signal(false);
  /** What is to be done once the animation in hand has ended. A cut outranks a play. */
  let wish: 'cut' | 'play' | null = null;

  function nextEventful(step: 1 | -1): number {
    let next = moment.value + step;
    while (next > 0 && next < length && !isEventful(next)) next += step;
    return clamp(next, 0, length);
  }

  async function grant(next: NonNullable<typeof wish>): Promise<void> {
    wish = busy.value && wish === 'cut' ? 'cut' : next;
    if (busy.value) return reel.skip();
    busy.value = true;
    while (wish && !ended.aborted) {
      const granted = wish;
      wish = null;
      if (granted === 'cut') reel.cutTo(moment.value);
      else await reel.playTo(moment.value);
      if (moment.value === length) playing.value = false;
      if (wish || !playing.value) continue;
      await Promise.all([beat(pause.usual), new Promise((go) => setTimeout(go, pause.least))]);
      await uncovered();
      if (wish || !playing.value) continue;
      moment.value = nextEventful(1);
      wish = 'play';
    }
    busy.value = false;
  }

  function stopAt(to: number): void {
    playing.value = false;
    moment.value = clamp(to, 0, length);
    void grant('cut');
  }

  function seek(to: number): void {
    reel.onMove?.();
    stopAt(to);
  }

  function advance(): void {
    reel.onMove?.();
    moment.value = nextEventful(1);
    void grant('play');
  }

  return {
    length,
    rounds: moves.flatMap(({ events }, at) =>
      events.some(({ type }) => type === 'roundBegan') ? at : [],
    ),
    moment,
    playing,
    busy,
    seek,
    stopAt,
    redraw: () => void grant('cut'),
    togglePlaying() {
      if (moment.value === length) seek(0);
      playing.value = !playing.value;
      if (playing.value && !busy.value) advance();
    },
    stepOn() {
      playing.value = false;
      advance();
    },
    stepBack: () => seek(nextEventful(-1)),
  };
}
