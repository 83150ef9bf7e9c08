import type { JSX } from 'preact';
import { device } from '../device.ts';
import { keyLabel } from '../shortcut.ts';
import { HELP_KEY } from './open.ts';
import './help.css';

/** The few keys that begin a turn, for a player who has a keyboard at hand. */
export function KeyLine(): JSX.Element | null {
  if (device.value === 'touch' || device.value === 'pad') return null;
  const cursor = (['left', 'up', 'down', 'right'] as const).map(keyLabel).join(' ');
  const keys = [
    [cursor, 'cursor'],
    [keyLabel('next-target'), 'target'],
    [keyLabel('confirm'), 'confirm'],
    [HELP_KEY, 'all controls'],
  ];
  return (
    <p class="key-line dim small">
      {keys.map(([key, does]) => (
        <span key={does}>
          <kbd>{key}</kbd> {does}
        </span>
      ))}
    </p>
  );
}
