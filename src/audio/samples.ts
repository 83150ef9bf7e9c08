import type { Cue } from '../battle/events.ts';
import type { Conditions } from '../grid/board.ts';
import type { MountId, VehicleKind } from '../roster/vehicles.ts';
import type { WeaponClass } from '../roster/weapons.ts';
import type { Setting } from '../scenario/look.ts';

/** Notes that come over the headset. The rest are made by a body or its gear. */
export const HEADSET_CUES = [
  'radio',
  'alert',
  'rally',
  'hack',
  'lock',
] as const satisfies readonly Cue[];

type HeadsetCue = (typeof HEADSET_CUES)[number];

export type VehicleNoise =
  | `mount-${MountId}`
  | `drive-${Exclude<VehicleKind, 'turret'>}`
  | 'hatch'
  | 'disabled'
  | 'destroyed';

/** A sound made on the board. Each has a muffled twin, for vacuum. */
export type Noise =
  | `fire-${WeaponClass | 'silenced'}`
  | VehicleNoise
  | `note-${Exclude<Cue, HeadsetCue>}`
  | 'miss'
  | 'cover'
  | 'armour'
  | 'wound'
  | 'explosion'
  | 'throw'
  | 'bounce'
  | 'swing'
  | 'step'
  | 'crawl'
  | 'jet'
  | 'dive'
  | 'push'
  | 'drift'
  | 'door-open'
  | 'door-shut'
  | 'down'
  | 'dead';

export type InterfaceCue = 'click' | 'refuse' | 'undo';

/** A sound in the listener's headset, which needs no air. */
export type Signal =
  | `note-${HeadsetCue}`
  | InterfaceCue
  | 'routed'
  | 'adrift'
  | 'spotted'
  | 'heard'
  | `${keyof Conditions}-${'on' | 'off'}`
  | 'round'
  | 'your-turn'
  | 'progress'
  | 'victory'
  | 'defeat'
  | 'draw'
  | 'dice';

export type Ambience = 'cargo' | 'habitat' | 'hull' | 'surface';

/** The loop that plays under each setting. */
export const AMBIENCES: Readonly<Record<Setting, Ambience>> = {
  cargo: 'cargo',
  habitat: 'habitat',
  hull: 'hull',
  surface: 'surface',
  derelict: 'hull',
  engine: 'cargo',
  mine: 'cargo',
  greenhouse: 'habitat',
  foundry: 'cargo',
  salon: 'habitat',
  clinic: 'habitat',
  ice: 'hull',
};

/** A file of assets/sounds, without its extension. */
export type Sample =
  `air/${Noise}` | `suit/${Noise}` | `headset/${Signal}` | `ambience/${Ambience}`;

/**
 * An ambience repeats every `length` seconds, and its file runs on by `margin` at both ends. An MP3
 * decoder may add silence there, so only the middle is looped. The length is a whole number of MP3
 * frames, so that both sides of the seam are encoded alike.
 */
export const LOOP = { margin: 0.25, length: 5.04 } as const;

export function isHeadsetCue(cue: Cue): cue is HeadsetCue {
  return HEADSET_CUES.some((each) => each === cue);
}
