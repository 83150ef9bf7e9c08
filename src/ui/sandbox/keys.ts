import type { Grip, Stage } from '../../render/stage.ts';
import { ZOOM_STEP } from '../battle/keys.ts';
import { planOf } from '../battle/preview.ts';
import { type BoardKeys, isTyped, keysFor } from '../editor/grip.ts';
import { openInLab } from '../lab/lab-link.tsx';
import { click, equip, grab, look, selectNext, toggleHold } from './hand.ts';
import { LENSES } from './lenses/index.ts';
import { held, point, pointed, reading } from './looking.ts';
import { change, message, passRound, playing, present, preview, redo, undo } from './state.ts';
import { dismissed } from './table/edits.ts';

export const KEY_HELP: readonly (readonly [string, string])[] = [
  ['Drag a soldier', 'Set him down anywhere'],
  ['Click', 'Select a soldier, or give the order shown'],
  ['Right click, H', 'Hold the aim on a square, or let it go'],
  ['1 to 9, 0', 'Choose an overlay'],
  ['T, Shift T', 'Select the next or previous soldier'],
  ['Arrows, Enter', 'On the board, point and click'],
  ['Shift and arrows', 'On the board, drag'],
  ['V, B, S', 'Soldier, Paint or Add'],
  ['Delete', 'Remove the selected soldier'],
  ['/', 'Open the previewed roll in the lab'],
  ['N', 'Next round'],
  ['Z, Y', 'Undo and redo'],
  ['Esc', 'Drop a drag or a held aim, or skip an animation'],
  ['Drag the floor', 'Pan'],
  ['Wheel, + and −, F', 'Zoom, and fit the map'],
];

/** The digit that chooses the overlay at a place on the bar. */
export function digitFor(place: number): string {
  return String((place + 1) % 10);
}

function backOut(): void {
  held.value = null;
  preview.value = null;
  playing.value = null;
  message.value = null;
}

/** The keys that work anywhere on the screen. */
export function onSandboxKey(event: KeyboardEvent, stage: Stage | null): void {
  const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
  const undoing: Record<string, () => unknown> = { z: shiftKey ? redo : undo, y: redo };
  const plain: typeof undoing = {
    ...undoing,
    ...Object.fromEntries(LENSES.map((each, place) => [digitFor(place), () => look(each)])),
    t: () => selectNext(shiftKey ? -1 : 1),
    v: () => equip({ tool: 'select' }),
    b: () => equip({ tool: 'brush' }),
    s: () => equip({ tool: 'soldier' }),
    h: toggleHold,
    '/': () => openInLab(planOf(reading.value.preview ?? null)),
    n: passRound,
    delete: () => change(dismissed),
    escape: backOut,
    '+': () => stage?.zoom(ZOOM_STEP),
    '=': () => stage?.zoom(ZOOM_STEP),
    '-': () => stage?.zoom(1 / ZOOM_STEP),
    f: () => stage?.fit(),
  };
  const name = key.toLowerCase();
  const act = ctrlKey || metaKey ? undoing[name] : !isTyped(event) && plain[name];
  if (!act || altKey || document.querySelector('dialog[open]')) return;
  event.preventDefault();
  act();
}

/** The keys of the board itself. `stage` gives it once it is up. */
export function boardKeys(stage: () => Stage | null): BoardKeys & { onBlur(): void } {
  let grip: Grip | null = null;
  function release(): void {
    grip?.release();
    grip = null;
  }
  const keys = keysFor({
    size: () => present.value.battle.board,
    cursor: () =>
      pointed.value ?? present.value.battle.soldiers[present.value.selected]?.at ?? null,
    goTo(square) {
      point(square);
      stage()?.reveal([square]);
    },
    grab(square) {
      grip ??= grab(square);
    },
    dragTo: (square) => grip?.dragTo(square),
    release,
    click: (square) => click(square, 'mouse'),
  });
  return { ...keys, onBlur: release };
}
