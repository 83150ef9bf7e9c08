import * as z from 'zod/mini';
import { entry, showCampaign } from '../navigation.ts';
import { CAMPAIGN_ROUTE, placeIn } from '../routes.ts';
import { type StoredBattle, storedBattles } from '../storage/battle-list.ts';
import { campaignSlots, type StoredCampaign } from '../storage/campaign-list.ts';

/** A stored battle or campaign. Its text is never parsed here, since that may be what went wrong. */
export interface LastSave {
  readonly id: string;
  readonly name: string;
  readonly file: string;
  readonly text: string;
  readonly savedAt: number;
  readonly isUnderWay: boolean;
  open(): unknown;
}

function ofBattle(stored: StoredBattle): LastSave {
  const name = `${stored.about.scenario}, round ${stored.about.round}`;
  return {
    ...stored,
    name,
    file: `${name}.save.json`,
    isUnderWay: stored.name === null && stored.about.isUnderWay,
    open: async () => (await import('../launch.ts')).openStored(stored, 'battle'),
  };
}

function ofCampaign(stored: StoredCampaign): LastSave {
  const name = `${stored.about.ship}, day ${stored.about.day}`;
  const open = (): void => showCampaign(stored.id);
  return { ...stored, name, file: `${name}.campaign.json`, isUnderWay: true, open };
}

/** The save of what is on screen, or else of what was last played. Rejects if storage is blocked. */
export async function lastSave(): Promise<LastSave | null> {
  const { address, state } = entry.peek();
  const shown =
    placeIn(CAMPAIGN_ROUTE, address.replace(/^[^#]*/, ''))?.id ??
    z.object({ id: z.string() }).safeParse(state).data?.id;
  const saves = [
    ...(await storedBattles()).map(ofBattle),
    ...(await campaignSlots()).flatMap((slot) => ('cause' in slot ? [] : ofCampaign(slot))),
  ].sort((a, b) => b.savedAt - a.savedAt);
  return saves.find(({ id }) => id === shown) ?? saves.find((save) => save.isUnderWay) ?? null;
}
