import { createStore, get, values } from 'idb-keyval';
import * as z from 'zod/mini';

export const store = createStore('third-law-battles', 'battles');

/** What a list shows of a stored battle, so that it need not open each. */
const aboutSchema = z.object({
  scenario: z.string(),
  rules: z.string(),
  players: z.string(),
  round: z.int(),
  /** Null until the battle is over. */
  outcome: z.nullable(z.string()),
  /** A person has it to finish, and something has happened in it. */
  isUnderWay: z.boolean(),
});

export type About = z.output<typeof aboutSchema>;

const recordSchema = z.object({
  version: z.int(),
  id: z.string(),
  /** Null for an autosave. */
  name: z.nullable(z.string()),
  savedAt: z.number(),
  /** Changes with each write, so that a tab can tell when another has written since. */
  stamp: z.string(),
  about: aboutSchema,
  text: z.string(),
});

export type StoredBattle = z.output<typeof recordSchema>;

/** Where a battle's autosave is, and the stamp that this tab last saw on it. */
export type Slot = Pick<StoredBattle, 'id' | 'stamp'>;

/** Every stored battle, the latest first. */
export async function storedBattles(): Promise<StoredBattle[]> {
  const records = (await values(store)).flatMap((each) => recordSchema.safeParse(each).data ?? []);
  return records.sort((a, b) => b.savedAt - a.savedAt);
}

export async function storedBattle(id: string): Promise<StoredBattle | undefined> {
  return recordSchema.safeParse(await get(id, store)).data;
}
