import { inSentence } from '../roster/arms.ts';
import type { Gear } from '../roster/bare.ts';
import { gearOf } from '../roster/bare.ts';
import { gearFaults } from '../squad/faults.ts';
import { edgeOf, withPercent } from './edges.ts';
import type { Hand } from './hand.ts';
import { type Ledger, object, type Verdict, whyUnaffordable } from './ledger.ts';
import type { Campaign } from './state.ts';
import {
  type Item,
  itemsHeld,
  itemsOf,
  listItems,
  restocked,
  storeList,
  worthOf,
} from './stores.ts';

/** Where each part of a change of gear comes from, or goes. */
export interface Quote {
  readonly bought: readonly Item[];
  readonly drawn: readonly Item[];
  readonly stored: readonly Item[];
  readonly cost: number;
}

/** The items that are left once each of some others has cancelled one of its kind. */
function less(items: readonly Item[], others: readonly Item[]): Item[] {
  const owed = { ...restocked({}, others, 1) };
  return items.filter(({ key }) => {
    owed[key] = (owed[key] ?? 0) - 1;
    return owed[key] < 0;
  });
}

export function quote(campaign: Campaign, { character }: Hand, gear: Gear): Quote {
  const [has, wants] = [itemsOf(character), itemsOf(gear)];
  const lacks = less(wants, has);
  const bought = less(lacks, itemsHeld(campaign));
  return {
    bought,
    drawn: less(lacks, bought),
    stored: less(has, wants),
    cost: withPercent(worthOf(bought), edgeOf(campaign, 'prices')),
  };
}

function reequip(ledger: Ledger, hand: Hand, gear: Gear): void {
  const { bought, drawn, stored, cost } = quote(ledger.now(), hand, gear);
  const { name } = hand.character;
  ledger.set({ stores: restocked(restocked(ledger.now().stores, drawn, -1), stored, 1) });
  ledger.revise({ ...hand, character: { ...hand.character, ...gear } });
  ledger.book(-cost, `Bought for ${name}: ${listItems(bought)}.`);
  if (drawn.length > 0) ledger.note(`${name} draws from the stores: ${listItems(drawn)}.`);
  if (stored.length > 0) ledger.note(`${name} hands in: ${listItems(stored)}.`);
}

export function outfit(campaign: Campaign, hand: Hand, wanted: Gear): Verdict {
  const gear = gearOf(wanted);
  const [fault] = gearFaults({ ...hand.character, ...gear });
  if (fault) return object(fault.text);
  const { bought, cost } = quote(campaign, hand, gear);
  if (bought.length > 0 && campaign.stage.name !== 'port')
    return object(`There is no shop here, and the stores lack: ${listItems(bought)}.`);
  return whyUnaffordable(campaign, cost) ?? ((ledger) => reequip(ledger, hand, gear));
}

/** The same gear less one thing, the least needed first. */
function lighter(gear: Gear): Gear {
  if (gear.grenades > 0) return { ...gear, grenades: gear.grenades - 1 };
  if (gear.kit.length > 0) return { ...gear, kit: gear.kit.slice(0, -1) };
  if (gear.weapons.length > 0) return { ...gear, weapons: gear.weapons.slice(0, -1) };
  return { ...gear, armour: 'none' };
}

/** Has one whom an injury has weakened hand in what he can no longer carry (H5). */
export function shedOverload(ledger: Ledger, hand: Hand): void {
  let gear: Gear = hand.character;
  while (gearFaults({ ...hand.character, ...gear }).length > 0) gear = lighter(gear);
  if (gear === hand.character) return;
  ledger.note(`${hand.character.name} can no longer carry all his gear.`, 'H5');
  reequip(ledger, hand, gear);
}

export function sell(campaign: Campaign, key: string): Verdict {
  const item = storeList(campaign).find((each) => each.key === key);
  if (!item) return object('The stores hold none.');
  return (ledger) => {
    ledger.set({ stores: restocked(campaign.stores, [item], -1) });
    ledger.book(item.resale, `Sold: ${inSentence(item.name)}.`, 'A30');
  };
}
