import { perObject } from '../../memo/per-object.ts';
import { ARMOUR } from '../../roster/armour.ts';
import type { Gear } from '../../roster/bare.ts';
import type { Character } from '../../roster/character.ts';
import { loadOf } from '../../roster/load.ts';
import { equip } from '../../squad/equip.ts';
import type { Hand } from '../hand.ts';
import type { Order } from '../order.ts';
import { type Quote, quote } from '../shop.ts';
import type { Campaign } from '../state.ts';
import { storeList, worthOf } from '../stores.ts';
import { canSpare, type Want } from './spending.ts';

/** How much more he thinks of spending on a hand. Less would go on trinkets. */
const STEPS = [1000, 2000, 4000, 8000, 16_000];

/** What a comfort brings must be worth so many times what it displaces, which sells at a loss. */
const LEAST_GAIN = 4;

interface Upgrade extends Quote {
  readonly hand: Hand;
  readonly gear: Gear;
  readonly want: Want;
}

/** Each is dearer than what he has, so the buying ends. It is looked at before every order in port. */
const wishlistOf = perObject((character: Character): readonly Gear[] => {
  const { price } = loadOf(character);
  return STEPS.map((step) => equip(character, price + step, true)).filter(
    (gear) => loadOf({ ...character, ...gear }).price > price,
  );
});

/** The cheapest better gear that is worth the change. */
function upgradeFor(campaign: Campaign, hand: Hand): Upgrade | undefined {
  const { character } = hand;
  for (const gear of wishlistOf(character)) {
    const terms = quote(campaign, hand, gear);
    const isNeed =
      gear.armour !== character.armour || gear.weapons[0]?.id !== character.weapons[0]?.id;
    const isThrifty =
      worthOf([...terms.bought, ...terms.drawn]) >= LEAST_GAIN * worthOf(terms.stored);
    if (isNeed || isThrifty) return { ...terms, hand, gear, want: isNeed ? 'need' : 'comfort' };
  }
  return undefined;
}

function upgradesFor(campaign: Campaign): Upgrade[] {
  return campaign.crew.flatMap((hand) => upgradeFor(campaign, hand) ?? []);
}

/** A better gun or armour is a need. The least protected come first, and then the cheapest. */
export function gearing(campaign: Campaign, want: Want): Order[] {
  const exposure = ({ hand }: Upgrade): number => ARMOUR[hand.character.armour].wound;
  return upgradesFor(campaign)
    .filter((upgrade) => upgrade.want === want && canSpare(campaign, upgrade.cost, want))
    .sort((a, b) => exposure(b) - exposure(a) || a.cost - b.cost)
    .map(({ hand, gear }) => ({ type: 'outfit', hand: hand.id, gear }));
}

/** Sells whatever nobody's next gear would draw on. */
export function selling(campaign: Campaign): Order[] {
  const stock = storeList(campaign);
  if (stock.length === 0) return [];
  const wanted = upgradesFor(campaign).flatMap(({ drawn }) => drawn);
  return stock
    .filter(({ key, count }) => count > wanted.filter((item) => item.key === key).length)
    .map(({ key }) => ({ type: 'sell', item: key }));
}
