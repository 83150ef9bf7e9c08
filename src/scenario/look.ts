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

export const SKIES = ['saturn', 'titan', 'enceladus'] as const;

export type SkyId = (typeof SKIES)[number];

/** How a map is dressed. No rule reads it. */
export interface Look {
  readonly setting: Setting;
  /** The world outside, in place of the setting's own. */
  readonly sky?: SkyId | undefined;
  /** Lettering painted on the deck, centred on a point. */
  readonly stencils: readonly { readonly text: string; readonly at: Point }[];
}

/** All that decides what is seen beyond the map. */
export type Scenery = Pick<Look, 'setting' | 'sky'>;
