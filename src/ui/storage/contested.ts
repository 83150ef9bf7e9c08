import { type UseStore, update } from 'idb-keyval';

/** Writes a record unless another tab has changed the one that is there. True if it was written. */
export async function writeUnlessChanged<Stored>(
  store: UseStore,
  id: string,
  record: Stored,
  isAsLastSeen: (stored: Stored) => boolean,
): Promise<boolean> {
  let isWritten = true;
  await update<Stored>(
    id,
    (stored) => {
      if (stored === undefined || isAsLastSeen(stored)) return record;
      isWritten = false;
      return stored;
    },
    store,
  );
  return isWritten;
}
