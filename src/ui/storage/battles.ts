import { del, delMany, set } from 'idb-keyval';
import { jsonOf } from '../../files/text.ts';
import { parseSave } from '../../match/save/read.ts';
import { writeSave } from '../../match/save/write.ts';
import type { AnySaved } from '../../match/sortie.ts';
import { aboutOf } from './about.ts';
import { type Slot, type StoredBattle, store, storedBattles } from './battle-list.ts';
import { writeUnlessChanged } from './contested.ts';
import { freshId } from './store.ts';

const RECORD_VERSION = 1;

/** How many autosaves are kept of battles that nobody is in the middle of. */
export const RECENT_BATTLES = 20;

function recordOf(id: string, name: string | null, saved: AnySaved): StoredBattle {
  return {
    version: RECORD_VERSION,
    id,
    name,
    savedAt: Date.now(),
    stamp: freshId(),
    about: aboutOf(saved),
    text: writeSave(saved),
  };
}

/** Throws a `FileError` if it is damaged, and leaves it as it is. */
export function savedIn({ text }: StoredBattle): AnySaved {
  return parseSave(jsonOf(text));
}

export async function forget(id: string): Promise<void> {
  await del(id, store);
}

/** Saves under a name, in place of `replacing` if given, but only once it is seen to read back. */
export async function keepNamed(
  name: string,
  saved: AnySaved,
  replacing?: string,
): Promise<string> {
  const record = recordOf(replacing ?? freshId(), name, saved);
  savedIn(record);
  await set(record.id, record, store);
  return record.id;
}

/** Adds a file to the saves, unless it is there already. It replaces nothing. */
export async function keepImported(name: string, saved: AnySaved): Promise<string> {
  const text = writeSave(saved);
  const same = (await storedBattles()).find((each) => each.name !== null && each.text === text);
  return same?.id ?? keepNamed(name, saved);
}

/** Writes an autosave, and returns its slot. That is a new one if another tab has taken the old. */
export async function keepLatest(slot: Slot | undefined, saved: AnySaved): Promise<Slot> {
  const record = recordOf(slot?.id ?? freshId(), null, saved);
  const isWritten = await writeUnlessChanged(
    store,
    record.id,
    record,
    (old) => old.stamp === slot?.stamp,
  );
  return isWritten ? { id: record.id, stamp: record.stamp } : keepLatest(undefined, saved);
}

/** Drops the oldest autosaves. A battle that someone has begun and not finished is never dropped. */
export async function pruneAutosaves(): Promise<void> {
  const spent = (await storedBattles()).filter(
    ({ name, about }) => name === null && !about.isUnderWay,
  );
  await delMany(
    spent.slice(RECENT_BATTLES).map(({ id }) => id),
    store,
  );
}
