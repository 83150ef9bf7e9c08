import type { AnySaved } from '../../match/sortie.ts';
import type { Berth } from '../battle/owner.ts';
import { exportSave } from '../files/export-save.ts';
import { rememberBattle } from '../navigation.ts';
import { notify } from '../notice.ts';
import { keepLatest, pruneAutosaves } from './battles.ts';
import { createWriteQueue } from './write-queue.ts';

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
  const queue = createWriteQueue((trouble) => ({
    text: `This battle is not being saved: ${trouble}. Export it before you close the page.`,
    offer: { name: 'Export', act: () => exportSave(current()) },
  }));

  async function write(): Promise<void> {
    const kept = await keepLatest(slot, current());
    const isNew = kept.id !== slot?.id;
    if (slot && isNew)
      notify({ text: 'This battle has gone on in another tab. From here, each has its own save.' });
    slot = kept;
    queue.reassure();
    if (!isNew) return;
    if (!ended.aborted) rememberBattle(kept.id);
    await pruneAutosaves();
  }

  return () => queue.add(write);
}
