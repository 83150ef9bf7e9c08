import { settings } from '../preferences.ts';
import { keyOf } from './bindings.ts';
import { labelOf } from './chords.ts';
import type { ControlId } from './table/index.ts';

/** A control's key as `aria-keyshortcuts` spells it. */
export function shortcut(id: ControlId): string {
  return (keyOf(id, settings.value.keys) ?? '').replace('Ctrl', 'Control');
}

/** A control's key as it is printed. */
export function keyLabel(id: ControlId): string {
  return labelOf(keyOf(id, settings.value.keys) ?? '');
}
