import type { Pen } from '../pen.ts';
import { FIELD_SIZE, hash, mottle, ramp } from './noise.ts';
import { raster } from './raster.ts';
import { fillBox, type Patch } from './strokes.ts';

/** The grime repeats after so many squares. */
const GRIME_SPAN = 11;
const GRIME_PIXELS = FIELD_SIZE * 2;

/** Paints a whole area at once, paying no heed to its squares. */
export type Wash = (pen: Pen, area: Patch) => void;

/** A texture that repeats after `span` squares, and is built when first needed. */
export function repeating(build: () => OffscreenCanvas, span: number): Wash {
  let texture: OffscreenCanvas | undefined;
  return (pen, area) => {
    texture ??= build();
    const pattern = pen.createPattern(texture, 'repeat');
    if (!pattern) throw new Error('A texture could not be made into a pattern');
    pattern.setTransform(new DOMMatrix().scale(span / texture.width));
    fillBox(pen, pattern, area);
  };
}

function buildGrime(): OffscreenCanvas {
  return raster(GRIME_PIXELS, GRIME_PIXELS, (x, y) => {
    const stain = ramp(0.35, 0.85, mottle(x, y) * 0.6 + mottle(y * 4, x * 4) * 0.4);
    const grain = hash({ x: x * GRIME_PIXELS, y: y * GRIME_PIXELS }, 0);
    return [[8, 8, 10], stain * 0.34 + grain * 0.06];
  });
}

/** Stains that run on from plate to plate, so that the floor reads as one worn surface. */
export const paintGrime: Wash = repeating(buildGrime, GRIME_SPAN);
