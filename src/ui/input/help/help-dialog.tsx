import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Choice } from '../../parts/choice.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { settings } from '../../preferences.ts';
import { type Device, device } from '../device.ts';
import { scopeNow } from '../layers.ts';
import { SCOPES } from '../table/control.ts';
import { type HelpLine, helpLines } from './lines.ts';
import { closeHelp } from './open.ts';
import './help.css';

const DEVICES: Readonly<Record<Device, string>> = {
  keyboard: 'Keyboard',
  mouse: 'Mouse',
  touch: 'Touch',
  pad: 'Gamepad',
};

function Lines({ lines }: { readonly lines: readonly HelpLine[] }): JSX.Element {
  return (
    <dl class="control-lines">
      {lines.map(({ does, inputs, isPressed }) => (
        <div key={does}>
          <dt>{does}</dt>
          <dd>{inputs.map((input) => (isPressed ? <kbd key={input}>{input}</kbd> : input))}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The controls of the screen in hand, for each device. */
export function HelpDialog(): JSX.Element {
  const shown = useSignal(device.peek());
  const scope = scopeNow();
  const lines = helpLines(scope, shown.value, settings.value.keys);
  const actions = lines.filter(({ isAction }) => isAction);
  return (
    <Dialog title={`Controls · ${SCOPES[scope]}`} wide onClose={closeHelp}>
      <Choice
        legend="Device"
        value={shown.value}
        names={DEVICES}
        onChange={(next) => {
          shown.value = next;
        }}
      />
      <Lines lines={lines.filter(({ isAction }) => !isAction)} />
      {actions.length > 0 && (
        <>
          <h3 class="eyebrow ruled">Actions, when they are on the bar</h3>
          <Lines lines={actions} />
        </>
      )}
      {shown.value === 'keyboard' && <p class="dim small">Keys can be changed in the settings.</p>}
    </Dialog>
  );
}
