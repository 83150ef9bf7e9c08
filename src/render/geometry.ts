import { minus, type Point, type Square } from '../grid/square.ts';

export const FULL_TURN = Math.PI * 2;
export const QUARTER_TURN = Math.PI / 2;
export const BOTH_WAYS = [-1, 1] as const;
export const ORIGIN: Point = { x: 0, y: 0 };

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function mix(from: number, to: number, progress: number): number {
  return from + (to - from) * progress;
}

export function between(from: Point, to: Point, progress: number): Point {
  return { x: mix(from.x, to.x, progress), y: mix(from.y, to.y, progress) };
}

export function squareOf({ x, y }: Point): Square {
  return { x: Math.round(x), y: Math.round(y) };
}

export function angleOf(vector: Point): number {
  return Math.atan2(vector.y, vector.x);
}

export function bearing(from: Point, to: Point): number {
  return angleOf(minus(to, from));
}

/** The point so far ahead of another along an angle, and so far to its right. */
export function ahead(from: Point, angle: number, forward: number, right = 0): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: from.x + cos * forward - sin * right, y: from.y + sin * forward + cos * right };
}

/** The shorter way round from one angle to another. */
export function turnBetween(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

export function easeInOut(progress: number): number {
  return progress * progress * (3 - 2 * progress);
}

/** A curve from 0 to 1 that leaves and arrives at the given speeds. */
export function hermite(time: number, leaving: number, arriving: number): number {
  const rest = 1 - time;
  return easeInOut(time) + time * rest * (leaving * rest - arriving * time);
}

/** Rises from nothing to one, and falls back. */
export function swell(progress: number): number {
  return Math.sin(progress * Math.PI);
}

/** The box round one or more points, with a margin on every side. */
export function boxAround(points: readonly Point[], margin: number): Box {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  const x = Math.min(...xs) - margin;
  const y = Math.min(...ys) - margin;
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export function overlap(a: Box, b: Box): Box | null {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}
