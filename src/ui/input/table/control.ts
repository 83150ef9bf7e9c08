import type { Device } from '../device.ts';

/** The kinds of screen, each with controls of its own. */
export const SCOPES = {
  battle: 'Battle',
  lesson: 'Lesson',
  replay: 'Replay',
  space: 'Fight in space',
  'space-replay': 'Replay in space',
  sandbox: 'Sandbox',
  editor: 'Editor',
  squads: 'Squad builder',
  menu: 'Menus',
} as const;

export type Scope = keyof typeof SCOPES;

export const ORDERING: readonly Scope[] = ['battle', 'lesson'];
export const VIEWING: readonly Scope[] = [...ORDERING, 'replay'];
export const BUILDING: readonly Scope[] = ['sandbox', 'editor'];
export const BOARDS: readonly Scope[] = [...VIEWING, ...BUILDING];
export const REPLAYS: readonly Scope[] = ['replay', 'space-replay'];
export const IN_SPACE: readonly Scope[] = ['space', 'space-replay'];
export const EVERYWHERE = Object.keys(SCOPES) as readonly Scope[];

/** A gamepad's buttons, in the order of the standard mapping. */
export const PAD_BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'View',
  'Start',
  'L3',
  'R3',
  'Up',
  'Down',
  'Left',
  'Right',
] as const;

export type PadButton = (typeof PAD_BUTTONS)[number];

export interface Control {
  readonly name: string;
  readonly on: readonly Scope[];
  /** Its key until the player binds another. */
  readonly key?: string;
  /** Further keys, which give way to any control that is bound to them. */
  readonly also?: readonly string[];
  readonly isFixed?: boolean;
  readonly pad?: PadButton;
  /** A held key may move the cursor, but must not give the next soldier's orders too. */
  readonly repeats?: boolean;
  /** The line of help that it shares with its fellows. */
  readonly family?: string;
}

/** A way of doing something that is not a single key or button. */
export interface Gesture extends Partial<Readonly<Record<Device, string>>> {
  readonly name: string;
  readonly on: readonly Scope[];
}
