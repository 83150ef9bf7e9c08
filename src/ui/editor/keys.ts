import type { Square } from '../../grid/square.ts';
import { cursor, fit, goTo, ZOOM_STEP, zoom } from './board/camera.ts';
import type { Tool } from './draft/gestures.ts';
import { duplicated } from './draft/pieces.ts';
import { PAINTS, sizeOf } from './draft/terrain.ts';
import { removed, selectedIn } from './draft/things.ts';
import { type BoardKeys, isTyped, keysFor } from './grip.ts';
import { abandon, chooseTerrain, dragTo, equip, gesture, press, release, toolbox } from './hand.ts';
import { TOOLS } from './names.ts';
import { commit, draft, present, redo, select, undo } from './state.ts';

type Act = () => void;

function deleteSelected(): void {
  const { selected } = present.value;
  if (selected) commit(removed(draft.value, selected));
}

function duplicateSelected(): void {
  const entry = selectedIn(present.value);
  if (entry?.list === 'soldiers' || entry?.list === 'vehicles')
    commit(duplicated(draft.value, entry));
}

function turnPalette(by: number): void {
  const terrain = PAINTS.at((PAINTS.indexOf(toolbox.value.terrain) + by) % PAINTS.length);
  if (terrain) chooseTerrain(terrain);
}

const PLAIN: Readonly<Record<string, Act>> = {
  ...Object.fromEntries(
    Object.entries(TOOLS).map(([tool, { key }]) => [key, () => equip({ tool: tool as Tool })]),
  ),
  delete: deleteSelected,
  backspace: deleteSelected,
  escape: () => select(null),
  '[': () => turnPalette(-1),
  ']': () => turnPalette(1),
  '+': () => zoom(ZOOM_STEP),
  '=': () => zoom(ZOOM_STEP),
  '-': () => zoom(1 / ZOOM_STEP),
  f: fit,
};

function actFor(event: KeyboardEvent, save: Act): Act | undefined {
  const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
  const name = key.toLowerCase();
  if (document.querySelector('dialog[open]') || altKey) return undefined;
  if (gesture.value) return name === 'escape' ? abandon : undefined;
  if (!ctrlKey && !metaKey) return isTyped(event) ? undefined : PLAIN[name];
  const commands: Record<string, Act> = {
    z: shiftKey ? redo : undo,
    y: redo,
    d: duplicateSelected,
    s: save,
  };
  return commands[name];
}

/** The keys that work anywhere on the screen. */
export function onEditorKey(event: KeyboardEvent, save: Act): void {
  const act = actFor(event, save);
  if (!act) return;
  event.preventDefault();
  act();
}

function grab(square: Square): void {
  if (!gesture.value) press(square);
}

export const BOARD_KEYS: BoardKeys = keysFor({
  size: () => sizeOf(draft.value),
  cursor: () => cursor.value,
  goTo,
  grab,
  dragTo,
  release,
  click(square) {
    grab(square);
    release();
  },
});
