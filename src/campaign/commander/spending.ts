import { type Character, levelOf, weaponSkill } from '../../roster/character.ts';
import { feeOf } from '../crew.ts';
import { careAboard } from '../days.ts';
import { stageOf } from '../lookup.ts';
import type { Order } from '../order.ts';
import { BAY_FITS, nextBay, overhaulPrice } from '../ship.ts';
import type { Campaign } from '../state.ts';
import { chosenMission } from './course.ts';

/** What he keeps back when he buys a need (hospital beds) and a comfort (a recruit's fee too). */
const RESERVES = { need: 600, comfort: 2500 } as const;

export type Want = keyof typeof RESERVES;

export function canSpare({ money }: Campaign, price: number, want: Want): boolean {
  return price === 0 || price <= money - RESERVES[want];
}

export function isShortHanded(campaign: Campaign): boolean {
  return campaign.crew.length < chosenMission(campaign).party;
}

function marksmanshipOf(recruit: Character): number {
  const [gun] = recruit.weapons;
  return levelOf(recruit, 'combat') + (gun ? levelOf(recruit, weaponSkill(gun.id)) : 0);
}

/** Fills the boarding party with the best shots, down to the last dollar. */
export function hiring(campaign: Campaign): Order[] {
  if (!isShortHanded(campaign)) return [];
  return [...stageOf(campaign, 'port').recruits.entries()]
    .sort(([, a], [, b]) => marksmanshipOf(b) - marksmanshipOf(a) || feeOf(a) - feeOf(b))
    .map(([recruit]) => ({ type: 'hire', recruit }));
}

/** A failing drive, or no nursing at all, is a need. Anything better is a comfort. */
export function* yardWork(campaign: Campaign, want: Want): Generator<Order> {
  const isDue = (isNeed: boolean, price: number): boolean =>
    (isNeed || want === 'comfort') && canSpare(campaign, price, want);
  if (isDue(campaign.drive === 'failing', overhaulPrice(campaign))) yield { type: 'overhaul' };
  const bay = nextBay(campaign);
  if (bay && isDue(careAboard(campaign) === 'none', BAY_FITS[bay].price)) yield { type: 'refit' };
}
