import { untracked } from '@preact/signals';
import type { Square, Vector } from '../../grid/square.ts';
import type { Stage } from '../../render/stage.ts';
import { effectUntil } from '../effect-until.ts';
import { device, isSteered } from './device.ts';
import { leavePanels } from './focus.ts';
import type { Commands } from './layers.ts';

const PAN_PIXELS = 80;
export const ZOOM_STEP = 1.25;

export const DIRECTIONS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
} as const satisfies Record<string, Vector>;

/** Takes the board from the pointer, and the keys from the panels. */
export function takeHelm(): void {
  if (!isSteered.value) device.value = 'keyboard';
  leavePanels();
}

/** The four controls of a family, such as `pan-up` and its fellows. */
export function eachWay(
  prefix: '' | 'pan-' | 'drag-',
  go: (way: Vector, amount: number) => void,
): Commands {
  return Object.fromEntries(
    Object.entries(DIRECTIONS).map(([name, way]) => [
      prefix + name,
      (amount: number) => go(way, amount),
    ]),
  );
}

export function cameraCommands(camera: Pick<Stage, 'pan' | 'zoom' | 'fit'>): Commands {
  return {
    ...eachWay('pan-', ({ x, y }, amount) =>
      camera.pan(x * amount * PAN_PIXELS, y * amount * PAN_PIXELS),
    ),
    'zoom-in': () => camera.zoom(ZOOM_STEP),
    'zoom-out': () => camera.zoom(1 / ZOOM_STEP),
    fit: () => camera.fit(),
  };
}

/** Hears hovers, but keeps a resting mouse from taking the cursor as the board slides under it. */
export function unlessSteered(
  point: (square: Square | null) => void,
  ended: AbortSignal,
): (square: Square | null) => void {
  let hovered: Square | null = null;
  effectUntil(ended, () => {
    if (!isSteered.value) untracked(() => point(hovered));
  });
  return (square) => {
    hovered = square;
    if (!isSteered.peek()) point(square);
  };
}
