import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { dateAndTime } from '../../../words/dates.ts';
import { OpenButton } from '../../files/open-button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { deleteScenario, storedScenarios } from '../../storage/scenarios.ts';
import { storeTrouble } from '../../storage/store.ts';
import { type Draft, draftSchema } from '../draft/draft.ts';
import { sizeOf } from '../draft/terrain.ts';
import { Group } from '../panels/controls.tsx';
import { open, present, sheetOf } from '../state.ts';
import { deleteDraft, fingerprint, keptDrafts, type Sheet, slotOf, takeUp } from './drafts.ts';

function Row({
  draft,
  note,
  onOpen,
  onDelete,
}: {
  readonly draft: Draft;
  readonly note: string;
  readonly onOpen: () => void;
  readonly onDelete: () => void;
}): JSX.Element {
  const isAsking = useSignal(false);
  const ask = (value: boolean): void => {
    isAsking.value = value;
  };
  const { width, height } = sizeOf(draft);
  const forces = draft.sides.map(({ soldiers }) => soldiers.length).join(' v ');
  return (
    <li class="row">
      <button type="button" onClick={onOpen}>
        <b>{draft.name}</b>
        <span class="dim">{`${width} × ${height} · ${forces} · ${note}`}</span>
      </button>
      {isAsking.value && (
        <button type="button" class="button small problem" onClick={onDelete}>
          Delete for good
        </button>
      )}
      <button type="button" class="button small" onClick={() => ask(!isAsking.value)}>
        {isAsking.value ? 'Keep' : 'Delete'}
      </button>
    </li>
  );
}

export function OpenDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const saved = useSignal<readonly Draft[] | null>(null);
  const kept = useSignal(keptDrafts());
  const trouble = useSignal('');
  const refresh = async (first?: () => unknown): Promise<void> => {
    try {
      await first?.();
      kept.value = keptDrafts();
      const records = await storedScenarios();
      saved.value = records.flatMap((record) => draftSchema.safeParse(record).data ?? []);
      if (saved.value.length < records.length)
        trouble.value =
          'Some were saved by a later version of the game, or are damaged. They are left as they are.';
    } catch (error) {
      trouble.value = `Saved scenarios are out of reach: ${storeTrouble(error)}.`;
    }
  };
  useEffect(() => void refresh(), []);
  const start = (sheet: Sheet): void => {
    onClose();
    open(sheet);
  };
  const own = slotOf(present.value.key);
  const drafts = kept.value.filter(
    ({ slot, base, draft }) => slot !== own && base !== fingerprint(draft),
  );
  return (
    <Dialog title="Open" wide onClose={onClose}>
      <div class="spread">
        <p class="dim">A scenario file, or a Tiled map picked together with its tilesets.</p>
        <OpenButton />
      </div>
      <Group title="Saved scenarios">
        {trouble.value && <p class="problem">{trouble}</p>}
        {saved.value?.length === 0 && <p class="dim">None yet.</p>}
        <ul class="editor-list">
          {saved.value?.map((draft) => (
            <Row
              key={draft.id}
              draft={draft}
              note={draft.id}
              onOpen={() => start(sheetOf(draft))}
              onDelete={() => void refresh(() => deleteScenario(draft.id))}
            />
          ))}
        </ul>
      </Group>
      {drafts.length > 0 && (
        <Group title="Unsaved drafts">
          <ul class="editor-list">
            {drafts.map((each) => (
              <Row
                key={each.slot}
                draft={each.draft}
                note={dateAndTime(each.time)}
                onOpen={() => start(takeUp(each))}
                onDelete={() => void refresh(() => deleteDraft(each.slot))}
              />
            ))}
          </ul>
        </Group>
      )}
    </Dialog>
  );
}
