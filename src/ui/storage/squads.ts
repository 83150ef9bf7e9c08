import { createStore, del, entries } from 'idb-keyval';
import { z } from 'zod';
import { FileError } from '../../files/error.ts';
import { jsonOf } from '../../files/text.ts';
import { parseDraft, writeSquad } from '../../squad/file.ts';
import type { Squad } from '../../squad/squad.ts';
import { writeUnlessChanged } from './contested.ts';
import { freshId } from './store.ts';

const RECORD_VERSION = 1;

const store = createStore('third-law-squads', 'squads');

const recordSchema = z.object({ version: z.int().min(1), savedAt: z.number(), text: z.string() });

/** Where a squad is stored, and what this tab last saw there. */
export interface Slot {
  readonly id: string;
  readonly text: string;
}

interface StoredSquad extends Slot {
  readonly savedAt: number;
  readonly squad: Squad;
}

interface Unreadable extends Slot {
  readonly cause: string;
}

export function readRecord(id: string, value: unknown): StoredSquad | Unreadable {
  const record = recordSchema.safeParse(value).data;
  const text = record?.text ?? JSON.stringify(value) ?? '';
  if (!record) return { id, text, cause: 'it is not the record of a squad' };
  if (record.version > RECORD_VERSION)
    return { id, text, cause: 'a newer version of the game wrote it' };
  try {
    return { id, text, savedAt: record.savedAt, squad: parseDraft(jsonOf(text)) };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { id, text, cause: error.message };
  }
}

/** Rejects when the store is blocked. */
export async function squadRecords(): Promise<(StoredSquad | Unreadable)[]> {
  return (await entries<string>(store)).map(([id, value]) => readRecord(id, value));
}

/** Those that can be read, the latest first. Some may be illegal. */
export function readable(records: readonly (StoredSquad | Unreadable)[]): StoredSquad[] {
  return records.filter((each) => 'squad' in each).sort((a, b) => b.savedAt - a.savedAt);
}

/** A blocked store has none. */
export async function storedSquads(): Promise<StoredSquad[]> {
  return squadRecords().then(readable, () => []);
}

/** Writes a squad, and returns its slot. That is a new one if another tab has changed the old. */
export async function keepSquad(squad: Squad, slot?: Slot): Promise<Slot> {
  const id = slot?.id ?? freshId();
  const record = { version: RECORD_VERSION, savedAt: Date.now(), text: writeSquad(squad) };
  const isWritten = await writeUnlessChanged(store, id, record, (old) => old.text === slot?.text);
  return isWritten ? { id, text: record.text } : keepSquad(squad);
}

export async function forgetSquad(id: string): Promise<void> {
  await del(id, store);
}
