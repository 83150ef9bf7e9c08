import { type Character, levelOf, weaponSkill } from '../../roster/character.ts';
import { loadOf } from '../../roster/load.ts';
import { equip } from '../../squad/buy.ts';
import type { Gear } from '../../squad/squad.ts';
import { feeOf } from '../crew.ts';
import type { Hand } from '../hand.ts';
import { stageOf } from '../lookup.ts';
import type { Order } from '../order.ts';
import { BAY_FITS, nextBay, overhaulPrice } from '../ship.ts';
import { quote } from '../shop.ts';
import type { Campaign } from '../state.ts';
import { storeList } from '../stores.ts';
import { chosenMission } from './course.ts';

/** Kept back for the voyage, and for a hospital bed after a defeat. */
const RESERVE = 600;

/** What can wait is bought only with so many times its price to spare. */
const EASE = 1.5;

/** Smaller steps than these would go on trinkets, to be sold at a loss for the next. */
const GEAR_STEPS = [1000, 2000, 4000, 8000, 16_000];

function canSpare({ money }: Campaign, price: number): boolean {
  return price === 0 || price <= money - RESERVE;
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

export function* yardWork(campaign: Campaign): Generator<Order> {
  const ease = campaign.drive === 'failing' ? 1 : EASE;
  if (canSpare(campaign, ease * overhaulPrice(campaign))) yield { type: 'overhaul' };
  const bay = nextBay(campaign);
  if (bay && canSpare(campaign, EASE * BAY_FITS[bay].price)) yield { type: 'refit' };
}

/** The next better gear for him. It always costs more than what he has, so the buying ends. */
function nextGear({ character }: Hand): Gear | undefined {
  const { price } = loadOf(character);
  for (const step of GEAR_STEPS) {
    const gear = equip(character, price + step, true);
    if (loadOf({ ...character, ...gear }).price > price) return gear;
  }
  return undefined;
}

/** The poorest equipped come first. */
export function* gearing(campaign: Campaign): Generator<Order> {
  const priceOf = ({ character }: Hand): number => loadOf(character).price;
  for (const hand of campaign.crew.toSorted((a, b) => priceOf(a) - priceOf(b))) {
    const gear = nextGear(hand);
    if (gear && canSpare(campaign, quote(campaign, hand, gear).cost))
      yield { type: 'outfit', hand: hand.id, gear };
  }
}

/** Sells whatever nobody's next gear would draw on. */
export function selling(campaign: Campaign): Order[] {
  const stock = storeList(campaign);
  if (stock.length === 0) return [];
  const wanted = campaign.crew.flatMap((hand) => {
    const gear = nextGear(hand);
    return gear ? quote(campaign, hand, gear).drawn : [];
  });
  return stock
    .filter(({ key, count }) => count > wanted.filter((item) => item.key === key).length)
    .map(({ key }) => ({ type: 'sell', item: key }));
}
