import type { Point } from '../../grid/square.ts';

/** A context whose unit is one square. Light falls from the top left. */
export type Pen = CanvasRenderingContext2D;

export type Ink = string | CanvasGradient | CanvasPattern;

/** A rectangle by its centre and size, since nearly every fitting is symmetric. */
export type Box = readonly [x: number, y: number, width: number, height: number];

export type Segment = readonly [fromX: number, fromY: number, toX: number, toY: number];

export const WHOLE_SQUARE: Box = [0, 0, 1, 1];
export const BOTH_WAYS = [-1, 1] as const;
export const QUARTER_TURN = Math.PI / 2;

export function black(opacity: number): string {
  return `rgba(2,5,10,${opacity})`;
}

export function white(opacity: number): string {
  return `rgba(232,242,255,${opacity})`;
}

/** A colour written as #rrggbb, made translucent. */
export function faded(colour: string, opacity: number): string {
  const alpha = Math.round(opacity * 255).toString(16);
  return colour + alpha.padStart(2, '0');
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

/** Paints with the origin moved and turned, then puts the pen back as it was. */
export function placed(pen: Pen, origin: Point, angle: number, paint: () => void): void {
  pen.save();
  pen.translate(origin.x, origin.y);
  pen.rotate(angle);
  paint();
  pen.restore();
}

export function turned(pen: Pen, angle: number, paint: () => void): void {
  placed(pen, { x: 0, y: 0 }, angle, paint);
}

function traceBox(pen: Pen, [x, y, width, height]: Box, radius: number): void {
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
}

export function fillBox(pen: Pen, ink: Ink, box: Box, radius = 0): void {
  const [x, y, width, height] = box;
  pen.fillStyle = ink;
  if (radius === 0) {
    pen.fillRect(x - width / 2, y - height / 2, width, height);
  } else {
    traceBox(pen, box, radius);
    pen.fill();
  }
}

export function strokeBox(pen: Pen, ink: Ink, weight: number, box: Box, radius = 0): void {
  pen.strokeStyle = ink;
  pen.lineWidth = weight;
  traceBox(pen, box, radius);
  pen.stroke();
}

/** Paints only what falls inside a box. */
export function within(pen: Pen, box: Box, radius: number, paint: () => void): void {
  pen.save();
  traceBox(pen, box, radius);
  pen.clip();
  paint();
  pen.restore();
}

export function disc(pen: Pen, ink: Ink, x: number, y: number, radius: number): void {
  pen.fillStyle = ink;
  pen.beginPath();
  pen.arc(x, y, radius, 0, Math.PI * 2);
  pen.fill();
}

export function ring(pen: Pen, ink: Ink, weight: number, centre: Point, radius: number): void {
  pen.strokeStyle = ink;
  pen.lineWidth = weight;
  pen.beginPath();
  pen.arc(centre.x, centre.y, radius, 0, Math.PI * 2);
  pen.stroke();
}

export function lines(pen: Pen, ink: Ink, weight: number, segments: readonly Segment[]): void {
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

export function polygon(pen: Pen, ink: Ink, corners: readonly Point[]): void {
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
