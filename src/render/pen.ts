import { distance, type Point } from '../grid/square.ts';
import { ahead, bearing, FULL_TURN } from './geometry.ts';
import { COLOURS, faded } from './palette.ts';

export type Pen = CanvasRenderingContext2D;
export type Paint = string | CanvasGradient | CanvasPattern;
export type Pair = readonly [x: number, y: number];

/** A pen on a new, blank canvas. */
export function createPen(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', settings);
  if (!pen) throw new Error(`The browser could not make a canvas of ${width} by ${height}`);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  return pen;
}

/** Paints with the origin moved and turned, then puts the pen back as it was. */
export function placed(pen: Pen, at: Point, angle: number, paint: () => void): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate(angle);
  paint();
  pen.restore();
}

export function polyline(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

export function zigzag(...corners: readonly Pair[]): Path2D {
  return polyline(corners.map(([x, y]) => ({ x, y })));
}

export function polygon(...corners: readonly Pair[]): Path2D {
  const path = zigzag(...corners);
  path.closePath();
  return path;
}

/** A shape that is the same on both sides of the x axis, from the corners of one half. */
export function mirrored(...half: readonly Pair[]): Path2D {
  return polygon(...half, ...half.toReversed().map(([x, y]): Pair => [x, -y]));
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radiusX, radiusY, 0, 0, FULL_TURN);
  return path;
}

/** Part of a circle round the origin. */
export function arc(radius: number, from: number, to: number): Path2D {
  const path = new Path2D();
  path.arc(0, 0, radius, from, to);
  return path;
}

/** A rounded rectangle, by its centre. */
export function slab(x: number, y: number, width: number, height: number, radius = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x - width / 2, y - height / 2, width, height, radius);
  return path;
}

/** A star round the origin, with one point toward -y. */
export function star(points: number, outer: number, inner: number): Path2D {
  const corners = Array.from({ length: points * 2 }, (_, index): Pair => {
    const angle = (index * Math.PI) / points;
    const radius = index % 2 === 0 ? outer : inner;
    return [Math.sin(angle) * radius, -Math.cos(angle) * radius];
  });
  return polygon(...corners);
}

export function fill(pen: Pen, path: Path2D, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fill(path);
}

export function stroke(
  pen: Pen,
  path: Path2D,
  paint: Paint,
  width: number,
  dash: readonly number[] = [],
): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.setLineDash(dash);
  pen.stroke(path);
}

const CASING = 0.04;

/** A line with a dark edge, which reads on any floor. The pen is in squares. */
export function casedLine(
  pen: Pen,
  path: Path2D,
  colour: string,
  width: number,
  dash: readonly number[] = [],
): void {
  stroke(pen, path, faded(COLOURS.ink, 0.6), width + CASING, dash);
  stroke(pen, path, colour, width, dash);
}

/** A shape with a dark edge. The pen is in squares. */
export function casedShape(pen: Pen, path: Path2D, colour: string): void {
  stroke(pen, path, faded(COLOURS.ink, 0.85), CASING * 1.5);
  fill(pen, path, colour);
}

export function arrow(
  pen: Pen,
  from: Point,
  to: Point,
  colour: string,
  dash: readonly number[] = [],
): void {
  const angle = bearing(from, to);
  const head = 0.24;
  if (distance(from, to) > head) {
    casedLine(pen, polyline([from, ahead(to, angle, -head * 0.8)]), colour, 0.06, dash);
  }
  const tip = polygon([0, 0], [-head, -0.13], [-head * 0.78, 0], [-head, 0.13]);
  placed(pen, to, angle, () => casedShape(pen, tip, colour));
}

/** A soft disc round the origin that fades to nothing at its rim. */
export function glow(pen: Pen, radius: number, colour: string, alpha: number): void {
  const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  gradient.addColorStop(0, faded(colour, alpha));
  gradient.addColorStop(0.45, faded(colour, alpha * 0.5));
  gradient.addColorStop(1, faded(colour, 0));
  fill(pen, oval(0, 0, radius), gradient);
}
