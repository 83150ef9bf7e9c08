import { currentMission, portOf } from '../../campaign/lookup.ts';
import { sceneryOf } from '../../campaign/site.ts';
import type { Campaign } from '../../campaign/state.ts';
import { type Scenery, SKIES } from '../../scenario/look.ts';

/** Saturn, over the ice of one of its moons. */
export const HOME_SKY: Scenery = { setting: 'ice', sky: 'saturn' };

/** What the crew sees: the sky of the mission, or of the moon that their port is named for. */
export function skyAround(campaign: Campaign): Scenery {
  const mission = currentMission(campaign);
  if (mission) return sceneryOf(mission);
  const sky = SKIES.find((moon) => portOf(campaign).toLowerCase().includes(moon));
  return sky ? { setting: 'cargo', sky } : HOME_SKY;
}
