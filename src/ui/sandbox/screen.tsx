import '../editor/editor.css';
import './sandbox.css';
import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Tools } from '../hud/tools.tsx';
import { useControls } from '../input/layers.ts';
import { readdress } from '../navigation.ts';
import { SettingsDialog } from '../parts/settings-dialog.tsx';
import type { Place } from '../routes.ts';
import { Board } from './board.tsx';
import { sandboxCommands } from './keys.ts';
import { DiceLog } from './panels/dice-log.tsx';
import { LensBar } from './panels/lens-bar.tsx';
import { ReadingPanel } from './panels/reading-panel.tsx';
import { TableBar } from './panels/table-bar.tsx';
import { TopBar } from './panels/top-bar.tsx';
import { Workbench } from './panels/workbench.tsx';
import { stage } from './staging.ts';
import { address, history, playing, visit } from './state.ts';
import { SandboxVoice } from './voice.tsx';

export function SandboxScreen({ place }: { readonly place: Place }): JSX.Element {
  const showsMenu = useSignal(false);
  const showMenu = (isOn: boolean): void => {
    showsMenu.value = isOn;
  };
  // Before the first paint, so that the board is never set up for the last table.
  const standIn = useMemo(() => (visit(place) ? null : address.peek()), [place]);
  useSignalEffect(() => {
    // A bad link stays in the address bar, where it can be mended, until the table is changed.
    if (address.value !== standIn || history.value.future.length > 0) readdress(address.value);
  });
  useControls('sandbox', () => ({ ...sandboxCommands(), menu: () => showMenu(true) }));
  const phase = playing.value ? 'playing' : 'ready';
  return (
    <main class="sandbox editor-forms" data-phase={stage.value ? phase : 'loading'}>
      <TopBar />
      <TableBar />
      <Board />
      <LensBar />
      <div class="sandbox-side">
        <ReadingPanel />
        <DiceLog />
        {stage.value && <Tools stage={stage.value} onMenu={() => showMenu(true)} />}
      </div>
      <Workbench />
      <SandboxVoice />
      {showsMenu.value && <SettingsDialog onClose={() => showMenu(false)} />}
    </main>
  );
}
