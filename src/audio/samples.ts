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

/** What any soldier can make, whatever he carries. */
export const COMMON_NOISES = [
  'miss',
  'cover',
  'armour',
  'wound',
  'throw',
  'bounce',
  'swing',
  'step',
  'crawl',
  'dive',
  'push',
  'drift',
  'door-open',
  'door-shut',
  'down',
  'dead',
] as const;

/** A sound made on the board. Each has a muffled twin, for vacuum. */
export type Noise =
  | `fire-${WeaponClass | 'silenced'}`
  | VehicleNoise
  | `note-${Exclude<Cue, HeadsetCue>}`
  | (typeof COMMON_NOISES)[number]
  | 'explosion'
  | 'jet';

/** What any fight may signal, on a board or in space. */
export const FIGHT_SIGNALS = ['round', 'dice', 'progress', 'victory', 'defeat', 'draw'] as const;

export const BOARD_SIGNALS = [
  'your-turn',
  'hold',
  'watch',
  'spotted',
  'heard',
  'lost',
  'routed',
  'adrift',
] as const;

/** What a craft's instruments make of things that no air carries to it. */
export type Reading = `sensor-${'burn' | 'fire' | 'miss' | 'hit' | 'kill'}`;

export type InterfaceCue =
  | 'click'
  | 'refuse'
  | 'undo'
  | 'place'
  | 'buy'
  | 'sell'
  | 'success'
  | 'failure'
  | 'level'
  | 'depart'
  | 'memorial';

/** A sound in the listener's headset, which needs no air. */
export type Signal =
  | `note-${HeadsetCue}`
  | `${keyof Conditions}-${'on' | 'off'}`
  | (typeof FIGHT_SIGNALS)[number]
  | (typeof BOARD_SIGNALS)[number]
  | Reading
  | InterfaceCue;

/** Each setting has its own. `space` is a cockpit or a bridge, and `ship` the campaign's home. */
export type Ambience = Setting | 'space' | 'ship';

export type Music = 'title' | 'ship' | 'battle' | 'space';

/** These are files of assets/sounds, without the extension. */
export type Sample = `air/${Noise}` | `suit/${Noise}` | `headset/${Signal}`;
export type Loop = `ambience/${Ambience}` | `music/${Music}`;

/** What plays under a screen, and the samples that it should have ready. */
export interface Backdrop {
  readonly music: Music;
  readonly ambience: Ambience | null;
  readonly samples: readonly Sample[];
}

/**
 * A loop's file runs on by this many seconds at both ends. An MP3 decoder may add silence there, so
 * only the middle is looped.
 */
export const LOOP_MARGIN = 0.25;

/**
 * Each length is a multiple of 0.18 seconds: whole MP3 frames, so that both sides of the seam are
 * encoded alike, and whole samples at 44.1 and 48 kHz.
 */
export const AMBIENCE_SECONDS = 10.08;
export const MUSIC_SECONDS: Readonly<Record<Music, number>> = {
  title: 57.6,
  ship: 86.4,
  battle: 69.12,
  space: 72,
};

export function isHeadsetCue(cue: Cue): cue is HeadsetCue {
  return HEADSET_CUES.some((each) => each === cue);
}
