import { del, get } from 'idb-keyval';
import { FileError } from '../../files/error.ts';
import { jsonOf } from '../../files/text.ts';
import { parseCampaign, type SavedCampaign, writeCampaign } from '../../match/save/campaign.ts';
import { describeProgress } from '../campaign/words.ts';
import { type CampaignRecord, RECORD_VERSION, readSlot, store } from './campaign-list.ts';
import { writeUnlessChanged } from './contested.ts';
import { freshId } from './store.ts';

function recordOf(saved: SavedCampaign): CampaignRecord {
  const { ship, day, ruleset, isSingleSave } = saved.campaign;
  return {
    version: RECORD_VERSION,
    savedAt: Date.now(),
    stamp: freshId(),
    about: { ship, day, ruleset, isSingleSave, progress: describeProgress(saved.campaign) },
    text: writeCampaign(saved),
  };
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
  const isWritten = await writeUnlessChanged(store, id, record, (old) => old.stamp === stamp);
  return isWritten ? record.stamp : null;
}

export async function forgetCampaign(id: string): Promise<void> {
  await del(id, store);
}
