import { createStore, del, entries, get, update } from 'idb-keyval';
import { z } from 'zod';
import { FileError } from '../../files/error.ts';
import { jsonOf } from '../../files/text.ts';
import { parseCampaign, type SavedCampaign, writeCampaign } from '../../match/save/campaign.ts';
import { describeProgress } from '../campaign/words.ts';
import { freshId } from './battles.ts';

const RECORD_VERSION = 1;

const store = createStore('third-law-campaigns', 'campaigns');

const recordSchema = z.object({
  version: z.literal(RECORD_VERSION),
  savedAt: z.number(),
  /** Changes with each write, so that a tab can tell when another has written since. */
  stamp: z.string(),
  /** What a list shows, so that it need not open each. */
  about: z.object({
    ship: z.string(),
    day: z.int(),
    ruleset: z.string(),
    progress: z.string(),
    isSingleSave: z.boolean(),
  }),
  text: z.string(),
});

type CampaignRecord = z.output<typeof recordSchema>;

export interface StoredCampaign extends CampaignRecord {
  readonly id: string;
}

export interface UnreadableCampaign {
  readonly id: string;
  readonly cause: string;
  /** Whatever there is of it to export. */
  readonly text: string;
}

export type CampaignSlot = StoredCampaign | UnreadableCampaign;

export function recordOf(saved: SavedCampaign): CampaignRecord {
  const { ship, day, ruleset, isSingleSave } = saved.campaign;
  return {
    version: RECORD_VERSION,
    savedAt: Date.now(),
    stamp: freshId(),
    about: { ship, day, ruleset, isSingleSave, progress: describeProgress(saved.campaign) },
    text: writeCampaign(saved),
  };
}

export function readSlot(id: string, value: unknown): CampaignSlot {
  const record = recordSchema.safeParse(value).data;
  if (record) return { id, ...record };
  const isNewer = z.object({ version: z.int().gt(RECORD_VERSION) }).safeParse(value).success;
  return {
    id,
    cause: isNewer ? 'a newer version of the game wrote it' : 'its record is damaged',
    text: z.object({ text: z.string() }).safeParse(value).data?.text ?? JSON.stringify(value) ?? '',
  };
}

/** The latest first, and those that cannot be read last. Rejects when the store is blocked. */
export async function campaignSlots(): Promise<CampaignSlot[]> {
  const timeOf = (slot: CampaignSlot): number => ('cause' in slot ? 0 : slot.savedAt);
  return (await entries<string>(store))
    .map(([id, value]) => readSlot(id, value))
    .sort((a, b) => timeOf(b) - timeOf(a));
}

/** Throws a `FileError` if it is damaged. */
export function campaignIn({ text }: { readonly text: string }): SavedCampaign {
  return parseCampaign(jsonOf(text));
}

/** A campaign, and the stamp that this tab last saw on its slot. That is null before any write. */
export interface Held {
  readonly id: string;
  readonly stamp: string | null;
  readonly saved: SavedCampaign;
}

/** Rejects with a `FileError` if the slot is missing or damaged, and leaves it as it is. */
export async function loadCampaign(id: string): Promise<Held> {
  const value: unknown = await get(id, store);
  if (value === undefined)
    throw new FileError('it is not in this browser. Export it where it was played, and import it');
  const slot = readSlot(id, value);
  if ('cause' in slot) throw new FileError(slot.cause);
  return { id, stamp: slot.stamp, saved: campaignIn(slot) };
}

/** Writes a slot and returns its new stamp, or null if another tab has written there since. */
export async function keepCampaign({ id, stamp, saved }: Held): Promise<string | null> {
  const record = recordOf(saved);
  let isTaken = false;
  await update<CampaignRecord>(
    id,
    (stored) => {
      isTaken = stored !== undefined && stored.stamp !== stamp;
      return stored && isTaken ? stored : record;
    },
    store,
  );
  return isTaken ? null : record.stamp;
}

export async function forgetCampaign(id: string): Promise<void> {
  await del(id, store);
}
