import type { Figure } from '../../battle/figure.ts';
import type { SoldierId } from '../../battle/state.ts';
import type { Square } from '../../grid/square.ts';
import type { Placement, Sprite } from '../sprite.ts';
import type { Moment, Picture } from '../stage.ts';
import { castOf } from './pieces.ts';
import type { Bend, Draw, Span, Theatre } from './theatre.ts';

const MOST_MARKS = 240;

export interface Timing {
  /** When the event begins, on the page's clock. */
  readonly start: number;
  /** How many times faster than normal it plays. */
  readonly rate: number;
  readonly reducedMotion: boolean;
}

/** What an animation is written with. Times are milliseconds at normal speed, from its start. */
export interface Script extends Timing {
  readonly theatre: Theatre;
  readonly before: Picture;
  readonly after: Picture;
  readonly upcoming: readonly Moment[];
  span(delay: number, duration: number): Span;
  /** A soldier after the event or, if it takes him out of the picture, before it. */
  figure(id: SoldierId | null): Figure | undefined;
  effect(delay: number, duration: number, draw: Draw): void;
  act(soldier: SoldierId, delay: number, duration: number, bend: Bend): void;
  /** Keeps drawing a soldier for a while, though the picture no longer has him. */
  keep(figure: Figure, duration: number): void;
  mark(delay: number, sprite: Sprite, placement: Placement): void;
  slideDoor(at: Square, duration: number): void;
  shake(delay: number, duration: number, strength: number): void;
}

export function createScript(
  theatre: Theatre,
  after: Picture,
  upcoming: readonly Moment[],
  timing: Timing,
): Script {
  const cast = [...after.figures, ...castOf(theatre)];
  const span = (delay: number, duration: number): Span => ({
    start: timing.start + delay / timing.rate,
    duration: duration / timing.rate,
  });
  return {
    ...timing,
    theatre,
    before: theatre.picture,
    after,
    upcoming,
    span,
    figure: (id) => cast.find((figure) => figure.id === id),
    effect: (delay, duration, draw) => theatre.effects.push({ ...span(delay, duration), draw }),
    act: (soldier, delay, duration, bend) =>
      theatre.acts.push({ ...span(delay, duration), soldier, bend }),
    keep: (figure, duration) => theatre.leavers.push({ ...span(0, duration), figure }),
    mark(delay, sprite, placement) {
      theatre.marks.push({ start: span(delay, 0).start, sprite, placement });
      if (theatre.marks.length > MOST_MARKS) theatre.marks.shift();
    },
    slideDoor: (at, duration) => theatre.slidingDoors.push({ ...span(0, duration), at }),
    shake(delay, duration, strength) {
      if (!timing.reducedMotion) theatre.shakes.push({ ...span(delay, duration), strength });
    },
  };
}
