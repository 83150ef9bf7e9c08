import { FileError } from '../../files/error.ts';
import type { Point, Square } from '../../grid/square.ts';
import { type Area, LIMITS } from '../schema.ts';
import type { ObjectData } from './format.ts';
import type { Tile } from './tilesets.ts';

/** The upright rectangle around an object. The first square runs from 0 to 1. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** False for an ellipse, a polygon, or a rectangle that is turned off the grid. */
  readonly isFilled: boolean;
}

/** How far across and down its picture a tile object's position lies. */
function anchorOf({ tileset }: Tile): Point {
  const alignment = tileset.objectalignment.replace('unspecified', 'bottomleft');
  const share = (start: string, end: string): number =>
    0.5 + (Number(alignment.includes(end)) - Number(alignment.includes(start))) / 2;
  return { x: share('left', 'right'), y: share('top', 'bottom') };
}

function cornersOf(data: ObjectData, tile: Tile | undefined): readonly Point[] {
  const drawn = data.polygon ?? data.polyline;
  if (drawn?.length) return drawn;
  const width = data.width || (tile?.tileset.tilewidth ?? 0);
  const height = data.height || (tile?.tileset.tileheight ?? 0);
  const anchor = tile ? anchorOf(tile) : { x: 0, y: 0 };
  return [0, 1].flatMap((across) =>
    [0, 1].map((down) => ({ x: (across - anchor.x) * width, y: (down - anchor.y) * height })),
  );
}

/** Takes out the error of sines and division, so that what lies on a grid line stays on it. */
function exact(squares: number): number {
  return Math.round(squares * 1e6) / 1e6;
}

export function boxOf(
  data: ObjectData,
  tile: Tile | undefined,
  inSquares: (pixel: Point) => Point,
): Box {
  const { x: left = 0, y: top = 0, rotation = 0 } = data;
  const angle = (rotation * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const corners = cornersOf(data, tile).map(({ x, y }) =>
    inSquares({ x: left + x * cos - y * sin, y: top + x * sin + y * cos }),
  );
  const across = corners.map(({ x }) => exact(x));
  const down = corners.map(({ y }) => exact(y));
  return {
    left: Math.min(...across),
    top: Math.min(...down),
    right: Math.max(...across),
    bottom: Math.max(...down),
    isFilled: rotation % 90 === 0 && !data.ellipse && !data.polygon && !data.polyline,
  };
}

export function isPoint({ left, top, right, bottom }: Box): boolean {
  return left === right && top === bottom;
}

export function centreOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

function offTheMap(): FileError {
  return new FileError('it is off the map');
}

/** The square under an object's centre. */
export function squareOf(box: Box, size: Pick<Area, 'width' | 'height'>): Square {
  const { x, y } = centreOf(box);
  if (x < 0 || y < 0 || x >= size.width || y >= size.height) throw offTheMap();
  return { x: Math.floor(x) + 0, y: Math.floor(y) + 0 };
}

/** The first square and the number of squares between two edges. A sliver covers one. */
function span(from: number, to: number): readonly [number, number] {
  const isSliver = Math.round(from) === Math.round(to);
  const first = isSliver ? Math.floor((from + to) / 2) : Math.round(from);
  const end = isSliver ? first + 1 : Math.round(to);
  if (end <= 0 || first >= LIMITS.mapSide) throw offTheMap();
  const start = Math.max(first, 0);
  return [start, Math.min(end - start, LIMITS.mapSide)];
}

/** The squares that an object covers, with each edge moved to the nearest grid line. */
export function areaOf({ left, top, right, bottom }: Box): Area {
  const [x, width] = span(left, right);
  const [y, height] = span(top, bottom);
  return { x, y, width, height };
}
