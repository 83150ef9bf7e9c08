import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { changeSettings, settings } from '../../preferences.ts';
import { rebind } from '../bindings.ts';
import { chordsOf } from '../chords.ts';
import { keyLabel } from '../shortcut.ts';
import { CONTROL_IDS, CONTROLS, type ControlId, SECTIONS } from '../table/index.ts';
import './help.css';

const BINDABLE = CONTROL_IDS.filter((id) => CONTROLS[id].key && !CONTROLS[id].isFixed);

function Binding({ id }: { readonly id: ControlId }): JSX.Element {
  const isListening = useSignal(false);
  const says = useSignal('');
  const { name } = CONTROLS[id];
  function listen(isOn: boolean): void {
    isListening.value = isOn;
    says.value = isOn ? 'Press its new key, or Esc to keep this one.' : '';
  }
  function onKeyDown(event: KeyboardEvent): void {
    const [chord] = chordsOf(event);
    if (!isListening.value || !chord || event.key === 'Tab') return;
    event.preventDefault();
    if (event.repeat) return;
    if (chord === 'Escape') {
      listen(false);
      return;
    }
    const outcome = rebind(id, chord, settings.value.keys);
    if (outcome.bound) changeSettings({ keys: outcome.bound });
    isListening.value = !outcome.bound;
    says.value = outcome.says;
  }
  return (
    <li>
      {name}
      <button
        type="button"
        class="button small"
        aria-label={`${name}: ${keyLabel(id)}`}
        aria-pressed={isListening.value}
        onClick={({ currentTarget }) => {
          // Safari gives a clicked button no focus, and so no keys.
          currentTarget.focus();
          listen(!isListening.value);
        }}
        onKeyDown={onKeyDown}
        onBlur={() => listen(false)}
      >
        {isListening.value ? '…' : keyLabel(id)}
      </button>
      <p class="small" aria-live="polite">
        {says.value}
      </p>
    </li>
  );
}

/** Every key that can be changed. */
export function KeyBindings(): JSX.Element {
  const changed = BINDABLE.filter((id) => id in settings.value.keys).length;
  return (
    <div class="stack tight key-bindings">
      <p class="spread">
        <span class="dim small">Keys changed: {changed || 'none'}</span>
        {changed > 0 && (
          <button type="button" class="button small" onClick={() => changeSettings({ keys: {} })}>
            Reset the keys
          </button>
        )}
      </p>
      {Object.entries(SECTIONS).map(([title, controls]) => (
        <details key={title}>
          <summary>{title}</summary>
          <ul>
            {BINDABLE.filter((id) => id in controls).map((id) => (
              <Binding key={id} id={id} />
            ))}
          </ul>
        </details>
      ))}
    </div>
  );
}
