import type { Point } from '../grid/square.ts';

export const SETTINGS = [
  'cargo',
  'habitat',
  'hull',
  'surface',
  'derelict',
  'engine',
  'mine',
  'greenhouse',
  'foundry',
  'salon',
  'clinic',
  'ice',
] as const;

export type Setting = (typeof SETTINGS)[number];

/** How a map is dressed. No rule reads it. */
export interface Look {
  readonly setting: Setting;
  /** Lettering painted on the deck, centred on a point. */
  readonly stencils: readonly { readonly text: string; readonly at: Point }[];
}
