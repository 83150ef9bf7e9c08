import type { Setting } from '../../scenario/look.ts';
import type { Pen } from '../pen.ts';
import { THEMES } from './themes/index.ts';
import { VISTAS, type VistaId } from './vistas.ts';

/** What a menu stands in front of. */
export interface Outlook {
  readonly setting: Setting;
  readonly sky?: VistaId | undefined;
}

/** Fills so many pixels with a setting's sky. */
export function paintBackdrop(
  context: Pen,
  width: number,
  height: number,
  setting: Setting,
  sky?: VistaId,
): void {
  const meanSide = Math.sqrt(width * height);
  if (meanSide === 0) return;
  const size = { x: width / meanSide, y: height / meanSide };
  context.save();
  context.scale(meanSide, meanSide);
  THEMES[setting].backdrop(context, size, meanSide, sky && VISTAS[sky]);
  context.restore();
}
