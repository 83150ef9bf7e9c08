import { edgeOf, withPercent } from './edges.ts';
import { missionOf, resultOf } from './lookup.ts';
import type { Mission } from './mission.ts';
import { DRIVE_DELAYS } from './ship.ts';
import type { Campaign, Offer } from './state.ts';

/** The voyage to a target, with the drive as it is and any fast burn (A31). */
export function travelDays(campaign: Campaign, { travel }: Mission): number {
  const days = travel + DRIVE_DELAYS[campaign.drive];
  const burn = resultOf(campaign, 'burn');
  if (burn === 'major') return Math.ceil(days / 2);
  return burn === 'minor' ? Math.max(1, days - 1) : days;
}

/** The days that can still be spent in port. Below zero, the contract has lapsed. */
export function slackOf(campaign: Campaign, { mission, deadline }: Offer): number {
  return deadline - campaign.day - travelDays(campaign, missionOf(mission));
}

export function payOf(campaign: Campaign, { pay }: Mission): number {
  return withPercent(pay, edgeOf(campaign, 'pay'));
}

/** A contract as it is offered today. However poor the drive, it can be reached by leaving at once. */
export function offerOf(campaign: Campaign, id: string): Offer {
  const mission = missionOf(id);
  const term = Math.max(mission.term, travelDays(campaign, mission));
  return { mission: id, deadline: campaign.day + term };
}
