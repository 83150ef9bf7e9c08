import { createStore, entries } from 'idb-keyval';
import * as z from 'zod/mini';

export const RECORD_VERSION = 1;

export const store = createStore('third-law-campaigns', 'campaigns');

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

export type CampaignRecord = z.output<typeof recordSchema>;

export interface StoredCampaign extends CampaignRecord {
  readonly id: string;
}

interface UnreadableCampaign {
  readonly id: string;
  readonly cause: string;
  /** Whatever there is of it to export. */
  readonly text: string;
}

export type CampaignSlot = StoredCampaign | UnreadableCampaign;

export function readSlot(id: string, value: unknown): CampaignSlot {
  const record = recordSchema.safeParse(value).data;
  if (record) return { id, ...record };
  const isNewer = z
    .object({ version: z.int().check(z.gt(RECORD_VERSION)) })
    .safeParse(value).success;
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
