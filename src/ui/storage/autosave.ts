import { writeSave } from '../../match/save/write.ts';
import type { AnySaved } from '../../match/sortie.ts';
import type { Berth } from '../battle/owner.ts';
import { download } from '../files/download.ts';
import { rememberBattle } from '../navigation.ts';
import { notice, notify } from '../notice.ts';
import { aboutOf } from './about.ts';
import { keepLatest, pruneAutosaves } from './battles.ts';
import { storeTrouble } from './store.ts';

/** The longest that a battle waits for a slow store before it plays on. */
const PATIENCE = 1000;

/** Settles with a write, or before it if the store is slow. */
export function patiently(write: Promise<void>): Promise<void> {
  return Promise.race([write, new Promise<void>((resolve) => setTimeout(resolve, PATIENCE))]);
}

export function exportSave(saved: AnySaved): void {
  const { id } = 'sortie' in saved ? saved.sortie.encounter : saved.skirmish.scenario;
  download(`${id}-round-${aboutOf(saved).round}.save.json`, writeSave(saved));
}

/**
 * Makes the function that saves a battle as it now stands. The battle waits for it before showing a
 * result, so that closing the tab never loses a roll that was seen.
 */
export function createAutosave(
  current: () => AnySaved,
  first: Berth | undefined,
  ended: AbortSignal,
): () => Promise<void> {
  if (first && 'keep' in first) return () => first.keep(current());
  let slot = first;
  let writes = Promise.resolve();
  let warning: typeof notice.value = null;

  async function write(): Promise<void> {
    try {
      const kept = await keepLatest(slot, current());
      if (slot && kept.id !== slot.id)
        notify({
          text: 'This battle has gone on in another tab. From here, each has its own save.',
        });
      const isNew = kept.id !== slot?.id;
      slot = kept;
      if (warning && notice.value === warning) notify(null);
      warning = null;
      if (!ended.aborted && isNew) rememberBattle(kept.id);
      if (isNew) await pruneAutosaves();
    } catch (error) {
      if (warning) return;
      warning = {
        text: `This battle is not being saved: ${storeTrouble(error)}. Export it before you close the page.`,
        offer: { name: 'Export', act: () => exportSave(current()) },
      };
      notify(warning);
    }
  }

  return () => {
    writes = writes.then(write);
    return patiently(writes);
  };
}
