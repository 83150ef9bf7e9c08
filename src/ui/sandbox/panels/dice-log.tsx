import type { JSX } from 'preact';
import { LogLines } from '../../hud/log-panel.tsx';
import { device } from '../../input/device.ts';
import { playing, shown } from '../state.ts';

export function DiceLog(): JSX.Element {
  const { log } = shown.value;
  return (
    <section class="panel log-panel" aria-label="Dice log" aria-busy={playing.value !== null}>
      <h2 class="eyebrow">Dice log</h2>
      {log.length > 0 ? (
        <LogLines entries={log} />
      ) : (
        <p class="dim small">
          There are no turns here. Drag anyone anywhere, go through the overlays, and fire.{' '}
          {device.value === 'mouse' && 'Right-click to hold the aim. '}Undo takes back anything.
        </p>
      )}
    </section>
  );
}
