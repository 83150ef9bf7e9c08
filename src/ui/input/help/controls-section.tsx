import type { JSX } from 'preact';
import { SettingsSection } from '../../parts/settings-section.tsx';
import { KeyBindings } from './key-bindings.tsx';
import { HELP_KEY, openHelp } from './open.ts';

export function ControlsSection(): JSX.Element {
  return (
    <SettingsSection title="Keys">
      <button type="button" class="button" aria-keyshortcuts={HELP_KEY} onClick={openHelp}>
        List the controls
      </button>
      <KeyBindings />
    </SettingsSection>
  );
}
