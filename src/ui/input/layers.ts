import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { settings } from '../preferences.ts';
import { controlFor } from './bindings.ts';
import { chordsOf } from './chords.ts';
import { focusedControl, topDialog } from './focus.ts';
import type { Scope } from './table/control.ts';
import { CONTROLS, type ControlId } from './table/index.ts';

/** What each control does just now. `amount` is 1 for a key, and less for a stick half tilted. */
export type Commands = Partial<Readonly<Record<ControlId, (amount: number) => unknown>>>;

interface Layer {
  readonly scope: Scope;
  commands(): Commands;
}

const layers = signal<readonly Layer[]>([]);

/** The kind of screen in hand. */
export function scopeNow(): Scope {
  return layers.value.at(-1)?.scope ?? 'menu';
}

export function commandsNow(): Commands {
  return Object.assign({}, ...layers.value.map((layer) => layer.commands()));
}

/** Whether a key is for the control that has the focus, and so is no shortcut. */
function isTaken({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const control = focusedControl();
  if (!control || ctrlKey || metaKey) return false;
  if (control.matches('textarea, select, input:not([type=checkbox], [type=radio], [type=range])'))
    return true;
  if (key === 'Enter') return control.matches('button, summary, a');
  if (key === ' ') return control.matches('button, summary, a, [type=checkbox]');
  return (
    /^(Arrow|Page)/.test(key) &&
    control.matches('[type=range], [type=radio], [tabindex="0"]:not(button)')
  );
}

function obey(event: KeyboardEvent): void {
  if (event.defaultPrevented || topDialog() || isTaken(event)) return;
  const id = controlFor(chordsOf(event), scopeNow(), settings.value.keys);
  const command = id && commandsNow()[id];
  if (!command) return;
  event.preventDefault();
  if (!event.repeat || CONTROLS[id].repeats) command(1);
}

/** Gives a screen its keys and gamepad buttons, for as long as a component is shown. */
export function useControls(scope: Scope, commands: () => Commands): void {
  const latest = useRef(commands);
  latest.current = commands;
  useLayoutEffect(() => {
    const layer = { scope, commands: () => latest.current() };
    layers.value = [...layers.peek(), layer];
    addEventListener('keydown', obey);
    return () => {
      layers.value = layers.peek().filter((each) => each !== layer);
      if (layers.peek().length === 0) removeEventListener('keydown', obey);
    };
  }, [scope]);
}
