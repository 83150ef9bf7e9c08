import { seededFaces } from '../../dice/generator.ts';
import { slackOf } from '../contracts.ts';
import { missionOf, stageOf } from '../lookup.ts';
import type { Mission } from '../mission.ts';
import type { Campaign, Offer } from '../state.ts';
import { TALE } from '../tale/index.ts';

/** How much a contract appeals to him. Stream 0 of the seed is the campaign's own dice. */
function appealOf({ seed }: Campaign, { mission }: Offer): number {
  return seededFaces(seed, 1 + TALE.missions.indexOf(missionOf(mission)))(1_000_000);
}

/** The contract that he means to take. It is drawn from the seed, so that a series plays every branch. */
export function chosenOffer(campaign: Campaign): Offer {
  return stageOf(campaign, 'port').offers.reduce((best, offer) =>
    appealOf(campaign, offer) > appealOf(campaign, best) ? offer : best,
  );
}

export function chosenMission(campaign: Campaign): Mission {
  return missionOf(chosenOffer(campaign).mission);
}

/** The days that he can stay in port and still take it. */
export function daysInHand(campaign: Campaign): number {
  return slackOf(campaign, chosenOffer(campaign));
}
