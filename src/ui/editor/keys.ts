import { plus, type Square, type Vector } from '../../grid/square.ts';
import { cursor, fit, goTo, ZOOM_STEP, zoom } from './board/camera.ts';
import type { Tool } from './draft/gestures.ts';
import { duplicated } from './draft/pieces.ts';
import { keptOn, PAINTS, sizeOf } from './draft/terrain.ts';
import { removed, selectedIn } from './draft/things.ts';
import { abandon, chooseTerrain, dragTo, equip, gesture, press, release, toolbox } from './hand.ts';
import { TOOLS } from './names.ts';
import { commit, draft, present, redo, select, undo } from './state.ts';

const ARROWS: Readonly<Record<string, Vector>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

type Act = () => void;

function cursorSquare(): Square {
  const size = sizeOf(draft.value);
  return keptOn(size, cursor.value ?? { x: size.width >> 1, y: size.height >> 1 });
}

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

function actFor(
  { key, target, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent,
  save: Act,
): Act | undefined {
  const name = key.toLowerCase();
  const isIn = (selector: string): boolean => target instanceof Element && target.matches(selector);
  if (document.querySelector('dialog[open]') || altKey) return undefined;
  if (gesture.value) return name === 'escape' ? abandon : undefined;
  if (!ctrlKey && !metaKey)
    return isIn('textarea, select, [type="text"], [type="number"]') ? undefined : PLAIN[name];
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

/** On the board, arrows move the cursor, Enter is a click, and arrows with Shift held are a drag. */
export function onBoardKey(event: KeyboardEvent): void {
  const step = ARROWS[event.key];
  if (step) {
    if (event.shiftKey && !gesture.value) press(cursorSquare());
    goTo(keptOn(sizeOf(draft.value), plus(cursorSquare(), step)));
    dragTo(cursorSquare());
  } else if (event.key === 'Enter' || event.key === ' ') {
    goTo(cursorSquare());
    if (!gesture.value) press(cursorSquare());
    release();
  } else return;
  event.preventDefault();
}

export function onBoardKeyUp({ key }: KeyboardEvent): void {
  if (key === 'Shift') release();
}
