import type { JSX } from 'preact';
import { Dialog } from './dialog.tsx';
import { SettingsForm } from './settings-form.tsx';

/** The menu of a screen that has no terms and is never saved. */
export function SettingsDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Settings" wide onClose={onClose}>
      <SettingsForm />
    </Dialog>
  );
}
