import type { Point, Square } from '../../grid/square.ts';
import { clamp } from '../../numbers/range.ts';
import { boxAround } from '../geometry.ts';
import {
  centreOf,
  clearArea,
  fitted,
  revealing,
  toScreen,
  type View,
  type Viewport,
} from './view.ts';

const LONGEST_SIDE_SHOWN_WHOLE = 48;
const CLOSE_SCALE = 36;
/** A finger can just pick out squares of the first size, and is given the second. */
const SMALLEST_TAPPED = 32;
const TAPPED_SCALE = 44;
/** Further out than this, soldiers could not be told apart. */
const FURTHEST_SCALE = 14;
/** Squares of room left round what the camera pulls back to show. */
const FRAMING_ROOM = 1.2;
/** Squares that a soldier should see on every side, when he is to be given orders. */
const ELBOW_ROOM = 3;

/** The scale to play at, or null if the whole map is large enough to play on. */
export function playingScale(viewport: Viewport, isTouched: boolean): number | null {
  const whole = fitted(viewport).scale;
  if (isTouched && whole < SMALLEST_TAPPED) return TAPPED_SCALE;
  const { width, height } = viewport.board;
  return Math.max(width, height) > LONGEST_SIDE_SHOWN_WHOLE && whole < CLOSE_SCALE
    ? CLOSE_SCALE
    : null;
}

/** A view with a point as near its middle as it can be without wasting room beyond the board. */
export function centredOn(viewport: Viewport, on: Point, scale: number): View {
  const { board } = viewport;
  const area = clearArea(viewport);
  const along = (place: number, squares: number, start: number, length: number): number => {
    const spare = length - squares * scale;
    return start + (spare > 0 ? spare / 2 : clamp(length / 2 - (place + 0.5) * scale, spare, 0));
  };
  return {
    x: along(on.x, board.width, area.x, area.width),
    y: along(on.y, board.height, area.y, area.height),
    scale,
  };
}

/** The view that shows squares together: by panning if that will do, and else by pulling back. */
export function framing(view: View, viewport: Viewport, squares: readonly Square[]): View {
  if (squares.length === 0) return view;
  const area = clearArea(viewport);
  const largestWith = (room: number): number => {
    const { width, height } = boxAround(squares, room);
    return Math.min(area.width / width, area.height / height);
  };
  const furthest = Math.max(FURTHEST_SCALE, fitted(viewport).scale);
  if (largestWith(0.5) >= view.scale || view.scale <= furthest) {
    return revealing(view, viewport, squares);
  }
  const scale = Math.max(furthest, Math.floor(largestWith(FRAMING_ROOM)));
  return revealing(centredOn(viewport, centreOf(boxAround(squares, 0)), scale), viewport, squares);
}

/** The view to give a soldier his orders in. One that already serves is left alone. */
export function attending(view: View, viewport: Viewport, soldier: Square, scale: number): View {
  const ideal = centredOn(viewport, soldier, scale);
  if (view.scale !== scale) return ideal;
  const area = clearArea(viewport);
  const { x, y } = toScreen(view, soldier);
  const room = Math.min(x - area.x, area.x + area.width - x, y - area.y, area.y + area.height - y);
  return room >= ELBOW_ROOM * scale ? view : ideal;
}
