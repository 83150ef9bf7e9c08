import { distance, type Point } from '../../grid/square.ts';
import { ahead, bearing } from '../geometry.ts';
import { COLOURS } from '../palette.ts';
import { casedShape, fill, oval, type Pen, polygon, stroke, zigzag } from '../pen.ts';

/** Lines start and stop this far from a soldier's centre, clear of his base. */
export const CLEARANCE = 0.52;

/** A line through points, with its corners rounded off. */
export function smoothed(points: readonly Point[]): Path2D {
  const path = new Path2D();
  points.forEach((point, index) => {
    const [previous, next] = [points[index - 1], points[index + 1]];
    if (!previous || !next) {
      path.lineTo(point.x, point.y);
      return;
    }
    const entry = toward(point, previous, 0.3);
    const exit = toward(point, next, 0.3);
    path.lineTo(entry.x, entry.y);
    path.quadraticCurveTo(point.x, point.y, exit.x, exit.y);
  });
  return path;
}

export function toward(from: Point, to: Point, length: number): Point {
  return ahead(from, bearing(from, to), Math.min(length, distance(from, to)));
}

/** A warning triangle round the origin. */
export function paintWarning(pen: Pen): void {
  casedShape(pen, polygon([0, -0.2], [0.2, 0.15], [-0.2, 0.15]), COLOURS.danger);
  stroke(pen, zigzag([0, -0.075], [0, 0.025]), COLOURS.ink, 0.045);
  fill(pen, oval(0, 0.095, 0.026), COLOURS.ink);
}
