import type { Painter } from '../figure/shading.ts';
import { blended, COLOURS } from '../palette.ts';
import { fill, type Pen, stroke } from '../pen.ts';

type Extent = readonly [top: number, foot: number];

/** A solid lit from above: a bright edge, its own colour, and a dark underside. */
export function litFromAbove(pen: Pen, colour: string, [top, foot]: Extent): CanvasGradient {
  const light = pen.createLinearGradient(0, top, 0, foot);
  light.addColorStop(0, blended(colour, '#ffffff', 0.38));
  light.addColorStop(0.28, colour);
  light.addColorStop(1, blended(colour, COLOURS.ink, 0.34));
  return light;
}

/** An outlined piece of a soldier's dress, seen from the front. */
export function plate({ pen, tone }: Painter, path: Path2D, colour: string, extent: Extent): void {
  stroke(pen, path, COLOURS.ink, 2.2);
  fill(pen, path, litFromAbove(pen, tone(colour), extent));
}
