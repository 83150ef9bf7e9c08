import { type Point, type Square, STILL, same } from '../../grid/square.ts';
import { between, easeInOut } from '../geometry.ts';
import {
  centreOf,
  clearArea,
  closeUp,
  fitted,
  panned,
  revealing,
  snapped,
  type View,
  type Viewport,
  zoomed,
} from './view.ts';

const GLIDE_TIME = 320;

export interface Camera {
  viewport(): Viewport;
  /** What is on screen now. */
  view(): View;
  reframe(change: Partial<Viewport>): void;
  fit(): void;
  /** Drags the board by so many CSS pixels. */
  drag(by: Point): void;
  zoom(factor: number, about?: Point): void;
  /** Pans if it must, and says how many milliseconds that will take. */
  reveal(squares: readonly Square[], glides: boolean): number;
  /** Moves a glide on, and says whether there is more to come. */
  advance(now: number): boolean;
}

/** A camera that keeps the map fitted until the player moves it. A vast map opens on `lead`. */
export function createCamera(
  initial: Viewport,
  lead: Square | undefined,
  onChange: () => void,
): Camera {
  let viewport = initial;
  const close = lead && closeUp(viewport, lead);
  let view = close ?? fitted(viewport);
  let keepsFit = !close;
  let glide: { readonly from: View; readonly to: View; readonly start: number } | null = null;

  function jump(to: View, isFit: boolean): void {
    view = to;
    keepsFit = isFit;
    glide = null;
    onChange();
  }

  return {
    viewport: () => viewport,
    view: () => snapped(view, viewport.ratio),
    reframe(change) {
      viewport = { ...viewport, ...change };
      jump(keepsFit ? fitted(viewport) : panned(glide?.to ?? view, viewport, STILL), keepsFit);
    },
    fit: () => jump(fitted(viewport), true),
    drag: (by) => jump(panned(view, viewport, by), false),
    zoom: (factor, about = centreOf(clearArea(viewport))) =>
      jump(zoomed(view, viewport, factor, about), false),
    reveal(squares, glides) {
      const heading = glide?.to ?? view;
      const to = revealing(heading, viewport, squares);
      if (same(to, heading)) return 0;
      if (!glides) {
        jump(to, keepsFit);
        return 0;
      }
      glide = { from: view, to, start: performance.now() };
      onChange();
      return GLIDE_TIME;
    },
    advance(now) {
      if (!glide) return false;
      const progress = Math.min(1, (now - glide.start) / GLIDE_TIME);
      view = { ...between(glide.from, glide.to, easeInOut(progress)), scale: view.scale };
      if (progress === 1) glide = null;
      onChange();
      return glide !== null;
    },
  };
}
