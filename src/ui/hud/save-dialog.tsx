import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { spelt } from '../../files/words.ts';
import type { AnySaved } from '../../match/sortie.ts';
import { exportSave } from '../files/export-save.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Press } from '../parts/press.tsx';
import { aboutOf } from '../storage/about.ts';
import { storedBattles } from '../storage/battle-list.ts';
import { keepNamed } from '../storage/battles.ts';
import { storeTrouble } from '../storage/store.ts';
import { useListing } from '../storage/use-listing.ts';

const LONGEST_NAME = 80;

export function SaveDialog({
  saved,
  onClose,
}: {
  readonly saved: () => AnySaved;
  readonly onClose: () => void;
}): JSX.Element {
  const { scenario, round } = useMemo(() => aboutOf(saved()), []);
  const typed = useSignal(`${scenario}, round ${round}`.slice(-LONGEST_NAME));
  const outcome = useSignal<{ readonly text: string; readonly failed: boolean } | null>(null);
  const { items: battles, refresh } = useListing(storedBattles);
  const name = typed.value.trim();
  const namesake = battles.value?.find((each) => each.name !== null && spelt(name, [each.name]));

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    try {
      await keepNamed(name, saved(), namesake?.id);
      await refresh();
      outcome.value = { text: `Saved as “${name}”.`, failed: false };
    } catch (error) {
      outcome.value = {
        text: `Not saved: ${storeTrouble(error)}. Export it instead.`,
        failed: true,
      };
    }
  };

  return (
    <Dialog title="Save" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p class="dim">
          The battle saves itself after every command. A named save keeps this moment.
        </p>
        <label class="field">
          <span class="eyebrow">Name</span>
          <input
            value={typed}
            maxLength={LONGEST_NAME}
            onInput={({ currentTarget }) => {
              typed.value = currentTarget.value;
              outcome.value = null;
            }}
          />
        </label>
        <p role="status" class={outcome.value?.failed ? 'problem' : 'dim'}>
          {outcome.value?.text ?? (namesake && 'There is already a save of that name.')}
        </p>
        <div class="row">
          <button type="submit" class="button primary" disabled={name === '' || !battles.value}>
            {namesake ? 'Replace it' : 'Save'}
          </button>
          <Press name="Export as a file" act={() => exportSave(saved())} />
        </div>
      </form>
    </Dialog>
  );
}
