import './editor.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { STENCIL_FONT } from '../../render/deck/index.ts';
import { useControls } from '../input/layers.ts';
import { Board } from './board/board.tsx';
import { StatusBar } from './board/status-bar.tsx';
import { ClashDialog } from './files/clash-dialog.tsx';
import { type Opening, receive } from './files/opening.ts';
import { TilesDialog } from './files/tiles-dialog.tsx';
import { editorCommands } from './keys.ts';
import { Messages } from './messages.tsx';
import { SidePanel } from './panels/side-panel.tsx';
import { ToolPanel } from './panels/tool-panel.tsx';
import { draft, resume } from './state.ts';
import { TopBar } from './top-bar.tsx';
import { judgeSoon } from './verdict.ts';

/** With no opening, it shows the last draft, or else an empty room. */
export function EditorScreen({ opening }: { readonly opening?: Opening }): JSX.Element {
  const asking = useSignal<Opening['tiled']>(undefined);
  const hasFont = useSignal(false);
  useLayoutEffect(() => {
    resume();
    asking.value = opening && receive(opening);
  }, [opening]);
  useEffect(judgeSoon, [draft.value]);
  useControls('editor', editorCommands);
  useLayoutEffect(() => {
    // If the font is lost, stencils are set in the next that they name.
    void Promise.allSettled([document.fonts.load(STENCIL_FONT)]).then(() => {
      hasFont.value = true;
    });
  }, []);
  const stopAsking = (): void => {
    asking.value = undefined;
  };
  return (
    <main class="editor">
      <TopBar />
      <ToolPanel />
      <div class="editor-middle">
        {hasFont.value && <Board />}
        <Messages />
        <StatusBar />
      </div>
      <SidePanel />
      <ClashDialog />
      {asking.value && (
        <TilesDialog tiled={asking.value} warnings={opening?.warnings} onClose={stopAsking} />
      )}
    </main>
  );
}
