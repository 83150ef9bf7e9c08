import { createStore, del, get, set, update } from 'idb-keyval';
import { z } from 'zod';
import { type SavedCampaign, writeCampaign } from '../../match/save/campaign.ts';

const POINT_VERSION = 1;

/** Enough for every port and boarding of a whole campaign, and for some going back. */
const MOST_POINTS = 40;

/** A list for each campaign, the latest first, under its slot's id. */
const store = createStore('third-law-restore-points', 'points');

const pointSchema = z.object({
  version: z.literal(POINT_VERSION),
  savedAt: z.number(),
  day: z.int(),
  name: z.string(),
  text: z.string(),
});

export type RestorePoint = z.output<typeof pointSchema>;

function listIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export async function restorePoints(id: string): Promise<RestorePoint[]> {
  return listIn(await get(id, store)).flatMap((each) => pointSchema.safeParse(each).data ?? []);
}

/** Adds a point, unless the very same moment is kept already. */
export async function keepPoint(id: string, name: string, saved: SavedCampaign): Promise<void> {
  const text = writeCampaign(saved);
  const point = {
    version: POINT_VERSION,
    savedAt: Date.now(),
    day: saved.campaign.day,
    name,
    text,
  };
  await update<unknown>(
    id,
    (stored) => {
      const points = listIn(stored);
      const isKept = points.some((each) => pointSchema.safeParse(each).data?.text === text);
      return isKept ? points : [point, ...points].slice(0, MOST_POINTS);
    },
    store,
  );
}

export async function copyPoints(from: string, to: string): Promise<void> {
  await set(to, listIn(await get(from, store)), store);
}

export async function forgetPoints(id: string): Promise<void> {
  await del(id, store);
}
