import type { Board } from '../../grid/board.ts';
import type { Point, Square } from '../../grid/square.ts';
import { clamp } from '../../numbers/range.ts';
import type { Box } from '../geometry.ts';
import type { Insets } from '../stage.ts';

export const NO_INSETS: Insets = { top: 0, right: 0, bottom: 0, left: 0 };

/** The canvas in CSS pixels, and what must be framed in it. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  /** Device pixels in a CSS pixel. */
  readonly ratio: number;
  readonly insets: Insets;
  readonly board: Pick<Board, 'width' | 'height'>;
}

/** Where the board's top left corner is on the canvas and how wide a square is, in CSS pixels. */
export interface View extends Point {
  readonly scale: number;
}

const FIT_MARGIN = 6;
const LARGEST_FIT = 88;
const LARGEST_SCALE = 150;
const SMALLEST_SHARE_OF_FIT = 0.6;
const SMALLEST_SCALE = 2;
/** Squares of room left round something that the camera had to go and find. */
const REVEAL_ROOM = 2.5;

/** The part of the canvas that no panel covers, or all of it if panels leave next to nothing. */
export function clearArea({ width, height, insets }: Viewport): Box {
  const clear = {
    x: insets.left,
    y: insets.top,
    width: width - insets.left - insets.right,
    height: height - insets.top - insets.bottom,
  };
  return Math.min(clear.width, clear.height) < 60 ? { x: 0, y: 0, width, height } : clear;
}

/** The viewport that is left when panels reach further in. */
export function narrowed(viewport: Viewport, by: Insets): Viewport {
  const { top, right, bottom, left } = viewport.insets;
  return {
    ...viewport,
    insets: {
      top: top + by.top,
      right: right + by.right,
      bottom: bottom + by.bottom,
      left: left + by.left,
    },
  };
}

export function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Beyond 1920 x 1080 the panels grow with the window, and so may the squares. */
function magnification({ width, height }: Viewport): number {
  return Math.max(1, Math.min(width / 1920, height / 1080));
}

export function fitted(viewport: Viewport): View {
  const { board, ratio } = viewport;
  const area = clearArea(viewport);
  const largest = Math.min(
    (area.width - FIT_MARGIN * 2) / board.width,
    (area.height - FIT_MARGIN * 2) / board.height,
  );
  const most = LARGEST_FIT * magnification(viewport);
  const scale = Math.floor(clamp(largest, SMALLEST_SCALE, most) * ratio) / ratio;
  const { x, y } = centreOf(area);
  return { x: x - (board.width * scale) / 2, y: y - (board.height * scale) / 2, scale };
}

/** Moves a view, keeping some of the board at the middle of the clear area. */
export function panned(view: View, viewport: Viewport, by: Point): View {
  const { x, y } = centreOf(clearArea(viewport));
  return {
    x: clamp(view.x + by.x, x - viewport.board.width * view.scale, x),
    y: clamp(view.y + by.y, y - viewport.board.height * view.scale, y),
    scale: view.scale,
  };
}

/** Zooms so that what is under a point of the canvas stays there. */
export function zoomed(view: View, viewport: Viewport, factor: number, about: Point): View {
  const smallest = Math.max(SMALLEST_SCALE, fitted(viewport).scale * SMALLEST_SHARE_OF_FIT);
  const scale = clamp(view.scale * factor, smallest, LARGEST_SCALE * magnification(viewport));
  // What is drawn is the snapped scale, so that is the one to hold steady.
  const growth = snap(scale, viewport.ratio) / snap(view.scale, viewport.ratio);
  const by = { x: (about.x - view.x) * (1 - growth), y: (about.y - view.y) * (1 - growth) };
  return panned({ ...view, scale }, viewport, by);
}

/** The view that brings squares clear of the panels. If not all fit, the later ones win. */
export function revealing(view: View, viewport: Viewport, squares: readonly Square[]): View {
  const area = clearArea(viewport);
  const { board, ratio } = viewport;
  const scale = snap(view.scale, ratio);
  const along = (corner: number, start: number, length: number, centres: number[]): number => {
    const isClear = (centre: number): boolean =>
      corner + centre >= start + scale * 0.4 && corner + centre <= start + length - scale * 0.4;
    if (centres.every(isClear)) return corner;
    const spare = (length - (Math.max(...centres) - Math.min(...centres))) / 2;
    const room = Math.min(clamp(spare, scale / 2, REVEAL_ROOM * scale), length / 2);
    return centres.reduce(
      (moved, centre) => clamp(moved, start + room - centre, start + length - room - centre),
      corner,
    );
  };
  const offset = (place: number, size: number): number => (clamp(place, 0, size - 1) + 0.5) * scale;
  return {
    x: along(
      view.x,
      area.x,
      area.width,
      squares.map(({ x }) => offset(x, board.width)),
    ),
    y: along(
      view.y,
      area.y,
      area.height,
      squares.map(({ y }) => offset(y, board.height)),
    ),
    scale: view.scale,
  };
}

/** A view on whole device pixels, where the deck is copied to the screen unblurred and seamless. */
export function snapped(view: View, ratio: number): View {
  return { x: snap(view.x, ratio), y: snap(view.y, ratio), scale: snap(view.scale, ratio) };
}

function snap(length: number, ratio: number): number {
  return Math.round(length * ratio) / ratio;
}

export function toScreen(view: View, point: Point): Point {
  return { x: view.x + (point.x + 0.5) * view.scale, y: view.y + (point.y + 0.5) * view.scale };
}

export function squareUnder(view: View, screen: Point): Square {
  return {
    x: Math.floor((screen.x - view.x) / view.scale),
    y: Math.floor((screen.y - view.y) / view.scale),
  };
}
