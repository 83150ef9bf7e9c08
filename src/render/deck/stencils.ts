import type { Look } from '../../scenario/look.ts';
import { type Pen, placed } from '../pen.ts';
import { white } from './strokes.ts';

/** Browsers lay out tiny fonts badly, so lettering is set large and scaled down. */
const FONT_PIXELS = 100;
const LETTER_HEIGHT = 0.72;

/** A canvas does not wait for a font, so this must be loaded before the deck is painted. */
export const STENCIL_FONT = `700 ${FONT_PIXELS}px Oxanium, sans-serif`;

export function paintStencils(pen: Pen, { stencils }: Look): void {
  for (const { text, at } of stencils) {
    placed(pen, at, 0, () => {
      pen.scale(LETTER_HEIGHT / FONT_PIXELS, LETTER_HEIGHT / FONT_PIXELS);
      pen.font = STENCIL_FONT;
      pen.letterSpacing = '6px';
      pen.textAlign = 'center';
      pen.fillStyle = white(0.19);
      pen.fillText(text, 0, FONT_PIXELS * 0.35);
    });
  }
}
