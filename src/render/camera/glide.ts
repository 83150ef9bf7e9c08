import { distance, type Point } from '../../grid/square.ts';
import { clamp } from '../../numbers/range.ts';
import { between, easeInOut, hermite, mix, ORIGIN } from '../geometry.ts';
import { centreOf, clearArea, snapped, type View, type Viewport } from './view.ts';

/** The fastest that the board crosses the screen, in CSS pixels a millisecond. */
export const TOP_SPEED = 1.5;
const SHORTEST_TIME = 340;
/** Milliseconds to halve or double the scale. */
const ZOOM_TIME = 420;
/** A longer way is cut across, since a pan would be slow or a blur. */
const LONGEST_TIME = 1200;
/** An eased movement peaks at this many times its mean speed. */
const PEAK = 1.5;

/** A movement of the camera, from one view to another. */
export interface Glide {
  readonly from: View;
  readonly to: View;
  /** The point of the canvas that it zooms about. */
  readonly pivot: Point;
  /** Its speed at the start, in squares a millisecond, when it takes over from another. */
  readonly leaving: Point;
  readonly start: number;
  readonly duration: number;
}

/** The point of the board, in squares from its corner, that a view has at a point of the canvas. */
function under({ x, y, scale }: View, pivot: Point): Point {
  return { x: (pivot.x - x) / scale, y: (pivot.y - y) / scale };
}

function placeAt({ from, to, pivot, leaving, start, duration }: Glide, now: number): Point {
  const progress = clamp((now - start) / duration, 0, 1);
  const eased = between(under(from, pivot), under(to, pivot), easeInOut(progress));
  const carried = (hermite(progress, 1, 0) - easeInOut(progress)) * duration;
  return { x: eased.x + leaving.x * carried, y: eased.y + leaving.y * carried };
}

/** Sets off for a view, at the speed of any glide that is under way. Null if it is too far. */
export function glideTo(
  from: View,
  to: View,
  viewport: Viewport,
  now: number,
  former: Glide | null,
): Glide | null {
  const pivot = centreOf(clearArea(viewport));
  const way = distance(under(from, pivot), under(to, pivot)) * Math.max(from.scale, to.scale);
  const zoomTime = Math.abs(Math.log2(to.scale / from.scale)) * ZOOM_TIME;
  const duration = Math.max(SHORTEST_TIME, zoomTime, (way * PEAK) / TOP_SPEED);
  if (duration > LONGEST_TIME) return null;
  const [here, next] = former ? [placeAt(former, now), placeAt(former, now + 1)] : [ORIGIN, ORIGIN];
  const leaving = { x: next.x - here.x, y: next.y - here.y };
  return { from, to, pivot, leaving, start: now, duration };
}

export function viewAt(glide: Glide, now: number, ratio: number): View {
  const { from, to, pivot, start, duration } = glide;
  if (now >= start + duration) return to;
  const eased = easeInOut(Math.max(0, now - start) / duration);
  // Placed for the scale that will be drawn, or the board would shiver as that is rounded.
  const { scale } = snapped({ ...ORIGIN, scale: mix(from.scale, to.scale, eased) }, ratio);
  const { x, y } = placeAt(glide, now);
  return { x: pivot.x - x * scale, y: pivot.y - y * scale, scale };
}
