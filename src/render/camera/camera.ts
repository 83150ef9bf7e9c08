import { type Point, type Square, same } from '../../grid/square.ts';
import type { Insets } from '../stage.ts';
import { attending, centredOn, framing, playingScale } from './framing.ts';
import { type Glide, glideTo, viewAt } from './glide.ts';
import {
  centreOf,
  clearArea,
  fitted,
  NO_INSETS,
  narrowed,
  panned,
  revealing,
  snapped,
  type View,
  type Viewport,
  zoomed,
} from './view.ts';

/** Milliseconds after the player's own pan or zoom for which the action is not followed. */
export const DEFERENCE_TIME = 2500;

export interface Camera {
  viewport(): Viewport;
  /** What is on screen now. */
  view(): View;
  reframe(change: Partial<Viewport>): void;
  /** Keeps what it shows from under panels that reach in beyond the insets for a while. */
  avoid(overhang: Insets, glides: boolean): void;
  fit(): void;
  /** Drags the board by so many CSS pixels. */
  drag(by: Point): void;
  zoom(factor: number, about?: Point): void;
  /** Moves if it must to show squares together, and says how many milliseconds that will take. */
  reveal(squares: readonly Square[], glides: boolean): number;
  /** The same, unless the player has just moved the camera himself. */
  follow(squares: readonly Square[], glides: boolean): number;
  /** Comes back in to a soldier who is to be given orders. */
  attend(soldier: Square, glides: boolean): void;
  /** Moves a glide on, and says whether there is more to come. */
  advance(now: number): boolean;
}

export interface Opening {
  /** Whom to open on, if the map is too large to play on whole. */
  readonly lead: Square | undefined;
  /** The squares must be large enough for a finger. */
  readonly isTouched: boolean;
}

/** A camera that chooses its own zoom, until the player chooses one. */
export function createCamera(
  initial: Viewport,
  { lead, isTouched }: Opening,
  onChange: () => void,
): Camera {
  let viewport = initial;
  /** Null once the player has chosen a zoom, or when the whole map is shown. */
  let ownScale = lead ? playingScale(viewport, isTouched) : null;
  let view = lead && ownScale ? centredOn(viewport, lead, ownScale) : fitted(viewport);
  let keepsFit = ownScale === null;
  /** What it last went to show, which a resize must not hide. */
  let subject: readonly Square[] = lead ? [lead] : [];
  let overhang = NO_INSETS;
  let defersUntil = Number.NEGATIVE_INFINITY;
  let glide: Glide | null = null;

  const heading = (): View => glide?.to ?? view;

  function jump(to: View): void {
    view = to;
    glide = null;
    onChange();
  }

  function obey(to: View): void {
    keepsFit = false;
    subject = [];
    defersUntil = performance.now() + DEFERENCE_TIME;
    jump(to);
  }

  function go(to: View, glides: boolean): number {
    const now = performance.now();
    if (!same(to, heading()) || to.scale !== heading().scale) {
      if (glide) view = viewAt(glide, now, viewport.ratio);
      glide = glides ? glideTo(view, to, viewport, now, glide) : null;
      if (glide) onChange();
      else jump(to);
      return glide?.duration ?? 0;
    }
    return 0;
  }

  function reveal(squares: readonly Square[], glides: boolean): number {
    if (squares.length > 0) subject = squares;
    return go(
      (ownScale ? framing : revealing)(heading(), narrowed(viewport, overhang), squares),
      glides,
    );
  }

  return {
    viewport: () => viewport,
    view: () => snapped(view, viewport.ratio),
    reframe(change) {
      const before = viewport;
      viewport = { ...viewport, ...change };
      // The middle of the window stays the middle. A panel that grows moves nothing it need not.
      const by = {
        x: (viewport.width - before.width) / 2,
        y: (viewport.height - before.height) / 2,
      };
      if (keepsFit) jump(fitted(viewport));
      else jump(revealing(panned(heading(), viewport, by), viewport, subject));
    },
    avoid(next, glides) {
      overhang = next;
      // A lone soldier is not worth moving the board for, between a tap and its second.
      if (subject.length > 1) reveal(subject, glides);
    },
    fit() {
      keepsFit = true;
      subject = [];
      ownScale = null;
      jump(fitted(viewport));
    },
    drag: (by) => obey(panned(view, viewport, by)),
    zoom(factor, about = centreOf(clearArea(viewport))) {
      ownScale = null;
      obey(zoomed(view, viewport, factor, about));
    },
    reveal,
    follow: (squares, glides) => (performance.now() < defersUntil ? 0 : reveal(squares, glides)),
    attend(soldier, glides) {
      if (!ownScale || performance.now() < defersUntil) return;
      subject = [soldier];
      go(attending(heading(), narrowed(viewport, overhang), soldier, ownScale), glides);
    },
    advance(now) {
      if (!glide) return false;
      view = viewAt(glide, now, viewport.ratio);
      if (view === glide.to) glide = null;
      onChange();
      return glide !== null;
    },
  };
}
