import type { JSX } from 'preact';
import { Dialog } from '../../parts/dialog.tsx';
import type { Sheet } from './drafts.ts';
import { clash, saveBeside, saveOver } from './saving.ts';

function close(): void {
  clash.value = null;
}

export function ClashDialog(): JSX.Element | null {
  if (!clash.value) return null;
  const { sheet, otherName } = clash.value;
  const answer = (act: (sheet: Sheet) => Promise<void>): void => {
    close();
    void act(sheet);
  };
  return (
    <Dialog title="Replace a saved scenario?" onClose={close}>
      <p>
        “{otherName}” is already saved as <b>{sheet.draft.id}</b>, and is not what this draft began
        as.
      </p>
      <div class="row">
        <button type="button" class="button primary" onClick={() => answer(saveBeside)}>
          Keep both
        </button>
        <button type="button" class="button" onClick={() => answer(saveOver)}>
          Replace it
        </button>
      </div>
    </Dialog>
  );
}
