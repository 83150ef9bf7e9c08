import type { Point } from '../../grid/square.ts';
import { FULL_TURN, ORIGIN } from '../geometry.ts';
import { faded } from '../palette.ts';
import { type Paint, type Pen, placed } from '../pen.ts';

// The deck is thousands of small shapes, so these make no Path2D. Light falls from the top left.

/** A rectangle by its centre and size, since nearly every fitting is symmetric. */
export type Patch = readonly [x: number, y: number, width: number, height: number];

export type Segment = readonly [fromX: number, fromY: number, toX: number, toY: number];

export const WHOLE_SQUARE: Patch = [0, 0, 1, 1];

export function black(opacity: number): string {
  return `rgba(2,5,10,${opacity})`;
}

export function white(opacity: number): string {
  return `rgba(232,242,255,${opacity})`;
}

/** A colour written as #rrggbb, with its brightness multiplied. */
export function toned(colour: string, brightness: number): string {
  const channels = [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
  return `rgb(${channels.map((channel) => Math.round(channel * brightness)).join()})`;
}

/** So many evenly spaced values, the first and last included. */
export function spread(first: number, last: number, count: number): number[] {
  return Array.from(
    { length: count },
    (_, index) => first + ((last - first) * index) / (count - 1),
  );
}

export function turned(pen: Pen, angle: number, paint: () => void): void {
  placed(pen, ORIGIN, angle, paint);
}

function traceBox(pen: Pen, [x, y, width, height]: Patch, radius: number): void {
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
}

export function fillBox(pen: Pen, ink: Paint, box: Patch, radius = 0): void {
  const [x, y, width, height] = box;
  pen.fillStyle = ink;
  if (radius === 0) {
    pen.fillRect(x - width / 2, y - height / 2, width, height);
  } else {
    traceBox(pen, box, radius);
    pen.fill();
  }
}

export function strokeBox(pen: Pen, ink: Paint, weight: number, box: Patch, radius = 0): void {
  pen.strokeStyle = ink;
  pen.lineWidth = weight;
  traceBox(pen, box, radius);
  pen.stroke();
}

/** Paints only what falls inside a box. */
export function within(pen: Pen, box: Patch, radius: number, paint: () => void): void {
  pen.save();
  traceBox(pen, box, radius);
  pen.clip();
  paint();
  pen.restore();
}

export function disc(pen: Pen, ink: Paint, x: number, y: number, radius: number): void {
  pen.fillStyle = ink;
  pen.beginPath();
  pen.arc(x, y, radius, 0, FULL_TURN);
  pen.fill();
}

export function ring(pen: Pen, ink: Paint, weight: number, centre: Point, radius: number): void {
  pen.strokeStyle = ink;
  pen.lineWidth = weight;
  pen.beginPath();
  pen.arc(centre.x, centre.y, radius, 0, FULL_TURN);
  pen.stroke();
}

export function lines(pen: Pen, ink: Paint, weight: number, segments: readonly Segment[]): void {
  pen.strokeStyle = ink;
  pen.lineWidth = weight;
  for (const [fromX, fromY, toX, toY] of segments) {
    pen.beginPath();
    pen.moveTo(fromX, fromY);
    pen.lineTo(toX, toY);
    pen.stroke();
  }
}

/** Adds a closed shape to the current path. */
export function tracePolygon(pen: Pen, corners: readonly Point[]): void {
  for (const [index, { x, y }] of corners.entries()) {
    if (index === 0) pen.moveTo(x, y);
    else pen.lineTo(x, y);
  }
  pen.closePath();
}

export function clipTo(pen: Pen, corners: readonly Point[]): void {
  pen.beginPath();
  tracePolygon(pen, corners);
  pen.clip();
}

export function polygon(pen: Pen, ink: Paint, corners: readonly Point[]): void {
  pen.fillStyle = ink;
  pen.beginPath();
  tracePolygon(pen, corners);
  pen.fill();
}

/** Evenly spaced colours along a segment. */
export function gradient(pen: Pen, along: Segment, colours: readonly string[]): CanvasGradient {
  const ink = pen.createLinearGradient(...along);
  for (const [index, colour] of colours.entries()) {
    ink.addColorStop(index / (colours.length - 1), colour);
  }
  return ink;
}

/** A round pool of a #rrggbb colour that dies away to nothing at its radius. */
export function pool(pen: Pen, colour: string, opacity: number, radius: number): CanvasGradient {
  const ink = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  for (const share of spread(0, 1, 6)) {
    ink.addColorStop(share, faded(colour, opacity * (1 - share) ** 1.7));
  }
  return ink;
}

export function glow(pen: Pen, colour: string, opacity: number, at: Point, radius: number): void {
  placed(pen, at, 0, () => {
    fillBox(pen, pool(pen, colour, opacity, radius), [0, 0, radius * 2, radius * 2]);
  });
}
