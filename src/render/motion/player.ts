import type { Square } from '../../grid/square.ts';
import type { Moment, Picture, Stage } from '../stage.ts';
import { animate } from './animate.ts';
import { focusOf } from './focus.ts';
import { faceAsPictured } from './heading.ts';
import { isMidRun } from './steps.ts';
import { cutTo, sweep, type Theatre } from './theatre.ts';

export const FAST_RATE = 2.5;
/** A turn that is already over. */
const AT_ONCE = { start: -1, duration: 1 };

/** What the player of events needs from the screen. */
export interface Screen {
  readonly reducedMotion: boolean;
  /** Asks for a frame. */
  wake(): void;
  /** Goes to squares if they are out of view, and says how many milliseconds that will take. */
  follow(squares: readonly Square[]): number;
}

export interface Player extends Pick<Stage, 'show' | 'play'> {
  /** Ends whatever is playing, and makes any later event end at once. */
  stop(): void;
}

/** Plays events in a theatre. It waits on timers, not frames, which a hidden tab never gets. */
export function createPlayer(theatre: Theatre, screen: Screen): Player {
  const waits = new Set<(finished: boolean) => void>();
  let stopped = false;

  /** Resolves to false if it is cut short. */
  function wait(milliseconds: number): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(end, milliseconds, true);
      function end(finished: boolean): void {
        clearTimeout(timer);
        waits.delete(end);
        resolve(finished);
      }
      waits.add(end);
    });
  }

  function interrupt(): void {
    for (const end of waits) end(false);
  }

  /** Sends the camera to an event, and says how long the event must wait for it. */
  function frame(moment: Moment, upcoming: readonly Moment[]): number {
    const panTime = screen.follow(focusOf(moment, upcoming));
    // A soldier on the move keeps moving while the camera catches up.
    return moment.event.type === 'moved' && isMidRun(theatre, moment.event) ? 0 : panTime;
  }

  function show(picture: Picture): void {
    interrupt();
    cutTo(theatre, picture);
    faceAsPictured(theatre, AT_ONCE);
    screen.wake();
  }

  show(theatre.picture);
  return {
    show,
    async play(moment, upcoming, speed) {
      if (stopped) return;
      if (speed === 'instant') {
        show(moment.picture);
        return;
      }
      interrupt();
      const rate = speed === 'fast' ? FAST_RATE : 1;
      const panTime = frame(moment, upcoming);
      if (panTime > 0 && !(await wait(panTime / rate))) return;
      // A hidden tab draws no frames, which would otherwise do this.
      sweep(theatre, performance.now());
      const { reducedMotion } = screen;
      const end = animate(theatre, moment, upcoming, {
        start: performance.now(),
        rate,
        reducedMotion,
      });
      screen.wake();
      if (end > performance.now() && !(await wait(end - performance.now()))) return;
      // An event's sound starts as it is handed over, so the camera must be there beforehand.
      const [next, ...later] = upcoming;
      const leadTime = next ? frame(next, later) : 0;
      if (leadTime > 0) await wait(leadTime / rate);
    },
    stop() {
      stopped = true;
      interrupt();
    },
  };
}
