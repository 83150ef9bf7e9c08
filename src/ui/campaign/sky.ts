import { currentMission, portOf } from '../../campaign/lookup.ts';
import { sceneryOf } from '../../campaign/site.ts';
import type { Campaign } from '../../campaign/state.ts';
import type { Outlook } from '../../render/deck/backdrop.ts';
import { SKIES } from '../../scenario/look.ts';

/** Saturn and an icy moon, from orbit, since the ship never lands. */
export const HOME_SKY: Outlook = { setting: 'cargo', sky: 'tethys' };

/** What the crew sees: the sky of the mission, or of the moon that their port is named for. */
export function skyAround(campaign: Campaign): Outlook {
  const mission = currentMission(campaign);
  if (mission) return sceneryOf(mission);
  const sky = SKIES.find((moon) => portOf(campaign).toLowerCase().includes(moon));
  return sky ? { ...HOME_SKY, sky } : HOME_SKY;
}
