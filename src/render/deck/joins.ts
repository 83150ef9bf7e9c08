import type { Point, Vector } from '../../grid/square.ts';
import type { Pen } from '../pen.ts';
import { black, polygon, type Segment, white } from './strokes.ts';

/** Whether a shape carries on into the neighbour in a direction. */
export type Joins = (direction: Vector) => boolean;

export const ALONE: Joins = () => false;

const CORNERS: readonly Vector[] = [
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: -1 },
];

/** The points round one corner, in its own quadrant, from the top or bottom to the side. */
function cornerPoints(joins: Joins, corner: Vector, reach: number, chamfer: number): Point[] {
  const across = joins({ x: corner.x, y: 0 });
  const down = joins({ x: 0, y: corner.y });
  const [upright, level] = [
    { x: reach, y: 0.5 },
    { x: 0.5, y: reach },
  ];
  if (across && down) {
    return joins(corner) ? [{ x: 0.5, y: 0.5 }] : [upright, { x: reach, y: reach }, level];
  }
  if (across) return [level];
  if (down) return [upright];
  // Shapes that touch at a corner show no gap there, since sight cannot slip through one.
  const cut = joins(corner) ? 0 : chamfer;
  return [
    { x: reach - cut, y: reach },
    { x: reach, y: reach - cut },
  ];
}

/**
 * One square's share of a joined-up shape, clockwise, set back from every free side. The same
 * joins give the same number of points at any inset.
 */
export function outline(joins: Joins, inset: number, chamfer: number): Point[] {
  return CORNERS.flatMap((corner) => {
    const points = cornerPoints(joins, corner, 0.5 - inset, chamfer);
    const clockwise = corner.x * corner.y < 0 ? points : points.toReversed();
    return clockwise.map(({ x, y }) => ({ x: x * corner.x, y: y * corner.y }));
  });
}

export function edgesOf(points: readonly Point[]): Segment[] {
  return points.map((from, index) => {
    const to = points[(index + 1) % points.length] ?? from;
    return [from.x, from.y, to.x, to.y];
  });
}

/** Like `edgesOf`, for a line that does not close. */
export function segmentsAlong(points: readonly Point[]): Segment[] {
  return edgesOf(points).slice(0, -1);
}

function isSeam([fromX, fromY, toX, toY]: Segment): boolean {
  return (fromX === toX && Math.abs(fromX) === 0.5) || (fromY === toY && Math.abs(fromY) === 0.5);
}

/** The edges that face outward, rather than into a neighbour. The inset must be above zero. */
export function contour(joins: Joins, inset: number, chamfer: number): Segment[] {
  return edgesOf(outline(joins, inset, chamfer)).filter((edge) => !isSeam(edge));
}

/** Shades the slope between two outlines: a rise inward, or a fall if the relief is negative. */
export function bevel(pen: Pen, outer: Point[], inner: Point[], relief: number): void {
  const innerEdges = edgesOf(inner);
  for (const [index, edge] of edgesOf(outer).entries()) {
    const [fromX, fromY, toX, toY] = edge;
    const facing = innerEdges[index];
    const length = Math.hypot(toX - fromX, toY - fromY);
    if (!facing || length === 0 || isSeam(edge)) continue;
    const light = (relief * ((toX - fromX) * 0.85 - (toY - fromY) * 0.55)) / length;
    polygon(pen, light > 0 ? white(light * 0.4) : black(-light * 0.65), [
      { x: fromX, y: fromY },
      { x: toX, y: toY },
      { x: facing[2], y: facing[3] },
      { x: facing[0], y: facing[1] },
    ]);
  }
}
