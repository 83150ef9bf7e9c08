import { BOTH_WAYS } from '../geometry.ts';
import type { Paint, Pen } from '../pen.ts';
import {
  black,
  disc,
  fillBox,
  glow,
  gradient,
  lines,
  type Patch,
  type Segment,
  spread,
  toned,
  white,
  within,
} from './strokes.ts';

export const HAZARD_YELLOW = '#c4a03c';
export const HAZARD_BLACK = '#191b1f';

/** A raised block of a #rrggbb colour, with a dark edge and a lit lip. */
export function slab(pen: Pen, colour: string, box: Patch, radius = 0.02): void {
  const [x, y, width, height] = box;
  fillBox(pen, black(0.7), [x + 0.006, y + 0.01, width + 0.035, height + 0.04], radius + 0.015);
  fillBox(pen, toned(colour, 1.4), box, radius);
  const diagonal: Segment = [x - width / 2, y - height / 2, x + width / 2, y + height / 2];
  const face = gradient(pen, diagonal, [toned(colour, 1.08), toned(colour, 0.82)]);
  fillBox(pen, face, [x + 0.007, y + 0.008, width - 0.014, height - 0.016], radius);
}

/** A hollow, whose far lip catches the light. */
export function recess(pen: Pen, ink: Paint, box: Patch, radius = 0.02): void {
  const [x, y, width, height] = box;
  fillBox(pen, white(0.1), [x + 0.01, y + 0.012, width, height], radius);
  fillBox(pen, ink, box, radius);
}

/** A stack of slots that fills a box. */
export function louvres(pen: Pen, [x, y, width, height]: Patch, count: number, depth = 0.6): void {
  const slot = (height / count) * 0.55;
  for (const row of spread(y - (height - slot) / 2, y + (height - slot) / 2, count)) {
    fillBox(pen, black(depth), [x, row, width, slot]);
    fillBox(pen, white(depth * 0.16), [x, row + slot / 2 + 0.006, width, 0.012]);
  }
}

/** A bolt at each corner of a box. */
export function bolts(pen: Pen, [x, y, width, height]: Patch, size: number, contrast = 0.5): void {
  for (const across of BOTH_WAYS) {
    for (const down of BOTH_WAYS) {
      const [boltX, boltY] = [x + (across * width) / 2, y + (down * height) / 2];
      fillBox(pen, black(contrast), [boltX + size / 4, boltY + size / 4, size * 1.3, size * 1.3]);
      fillBox(pen, white(contrast * 0.55), [boltX, boltY, size, size]);
    }
  }
}

/** Diagonal lines over the current clip. A pitch that divides one carries across squares. */
export function hatch(pen: Pen, ink: Paint, weight: number, pitch: number, lean = 1): void {
  const offsets = spread(-1, 1, Math.round(2 / pitch) + 1);
  const strokes = offsets.map((x): Segment => [x - 0.6 * lean, 0.6, x + 0.6 * lean, -0.6]);
  lines(pen, ink, weight, strokes);
}

export function hazardStripes(pen: Pen, box: Patch): void {
  fillBox(pen, HAZARD_BLACK, box);
  within(pen, box, 0, () => hatch(pen, HAZARD_YELLOW, 0.075, 0.2));
}

/** A small lit lamp. */
export function pilotLight(pen: Pen, colour: string, x: number, y: number, radius = 0.022): void {
  disc(pen, black(0.7), x, y, radius * 1.6);
  glow(pen, colour, 0.55, { x, y }, radius * 5);
  disc(pen, colour, x, y, radius);
  disc(pen, white(0.7), x, y, radius * 0.45);
}

/** Round pipes of a #rrggbb colour. */
export function pipes(pen: Pen, colour: string, weight: number, runs: readonly Segment[]): void {
  lines(pen, black(0.75), weight + 0.03, runs);
  lines(pen, toned(colour, 0.7), weight, runs);
  lines(pen, colour, weight * 0.62, runs);
  lines(pen, toned(colour, 1.35), weight * 0.22, runs);
}
