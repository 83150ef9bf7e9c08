import { ACTION_CONTROLS } from './actions.ts';
import { BUILDING_CONTROLS } from './building.ts';
import type { Control, Scope } from './control.ts';
import { ADVICE_CONTROLS, BOARD_CONTROLS, CAMERA_CONTROLS, PLAYBACK_CONTROLS } from './playing.ts';

const TABLE = {
  ...BOARD_CONTROLS,
  ...CAMERA_CONTROLS,
  ...ADVICE_CONTROLS,
  ...PLAYBACK_CONTROLS,
  ...ACTION_CONTROLS,
  ...BUILDING_CONTROLS,
};

/** Settings store bound keys by these, so one is never renamed. */
export type ControlId = keyof typeof TABLE;

/** Every control. The handlers, the hints on buttons, the help and the settings all read it. */
export const CONTROLS: Readonly<Record<ControlId, Control>> = TABLE;

export const CONTROL_IDS = Object.keys(TABLE) as readonly ControlId[];

export const SECTIONS: Readonly<Record<string, Partial<typeof CONTROLS>>> = {
  Board: BOARD_CONTROLS,
  Camera: CAMERA_CONTROLS,
  Actions: ACTION_CONTROLS,
  Advice: ADVICE_CONTROLS,
  Replays: PLAYBACK_CONTROLS,
  'Sandbox and editor': BUILDING_CONTROLS,
};

export function controlsOn(scope: Scope): ControlId[] {
  return CONTROL_IDS.filter((id) => CONTROLS[id].on.includes(scope));
}

/** The control that chooses the overlay at a place on the sandbox's bar. */
export function overlayControl(place: number): ControlId {
  return `overlay-${place + 1}` as ControlId;
}
