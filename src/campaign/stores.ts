import { sumOf } from '../numbers/sum.ts';
import { PACKS } from '../roster/ammunition.ts';
import { ARMOUR, ARMOUR_IDS } from '../roster/armour.ts';
import { armsOf, inSentence } from '../roster/arms.ts';
import type { Gear } from '../roster/bare.ts';
import { KIT, KIT_IDS } from '../roster/kit.ts';
import { loadOfAmmunition, packsOf } from '../roster/load.ts';
import { MODIFICATION_IDS, MODIFICATIONS } from '../roster/modifications.ts';
import { type GunId, WEAPON_IDS, WEAPONS } from '../roster/weapons.ts';
import type { Campaign, Stores } from './state.ts';

/** One thing that can be bought, stored or sold. */
export interface Item {
  readonly key: string;
  readonly name: string;
  readonly price: number;
}

interface Stock extends Item {
  readonly count: number;
  /** What one would fetch. */
  readonly resale: number;
}

const GUNS = Object.keys(PACKS) as GunId[];

const packKey = (gun: GunId, isRecoilless: boolean): string =>
  `${gun}:${isRecoilless ? 'recoilless-pack' : 'pack'}`;

function packItem(id: GunId, isRecoilless: boolean): Item {
  const mods = isRecoilless ? (['recoilless'] as const) : [];
  return {
    key: packKey(id, isRecoilless),
    name: `${isRecoilless ? 'Recoilless pack' : 'Pack'} for the ${inSentence(WEAPONS[id].name)}`,
    price: loadOfAmmunition({ id, mods, magazine: 0, rounds: PACKS[id].rounds }).price,
  };
}

/** A modification is made for one kind of gun, which sets its price (H4). */
function fittingsFor(gun: GunId): Item[] {
  return MODIFICATION_IDS.filter((id) => MODIFICATIONS[id].fits(gun)).map((id) => ({
    key: `${gun}:${id}`,
    name: `${MODIFICATIONS[id].name} for the ${inSentence(WEAPONS[gun].name)}`,
    price: MODIFICATIONS[id].price(gun),
  }));
}

const plain = (key: string, { name, price }: Omit<Item, 'key'>): Item => ({ key, name, price });

const CATALOGUE: ReadonlyMap<string, Item> = new Map(
  [
    ...WEAPON_IDS.map((id) => plain(id, WEAPONS[id])),
    ...ARMOUR_IDS.filter((id) => id !== 'none').map((id) => plain(id, ARMOUR[id])),
    ...KIT_IDS.map((id) => plain(id, KIT[id])),
    ...GUNS.flatMap((id) => [...fittingsFor(id), packItem(id, false), packItem(id, true)]),
  ].map((item) => [item.key, item]),
);

export function isItem(key: string): boolean {
  return CATALOGUE.has(key);
}

export function itemsNamed(keys: readonly string[]): Item[] {
  return keys.flatMap((key) => CATALOGUE.get(key) ?? []);
}

/** Gear taken apart. The prices add up to its own. */
export function itemsOf(gear: Gear): Item[] {
  const times = (count: number, key: string): string[] => Array.from({ length: count }, () => key);
  return itemsNamed([
    ...gear.weapons.flatMap(({ id, mods }) => [id, ...mods.map((mod) => `${id}:${mod}`)]),
    gear.armour,
    ...gear.kit,
    ...times(gear.grenades, 'grenade'),
    ...armsOf(gear).flatMap((arm) =>
      times(packsOf(arm), packKey(arm.id, arm.mods.includes('recoilless'))),
    ),
  ]);
}

export function worthOf(items: readonly Item[]): number {
  return sumOf(items, ({ price }) => price);
}

/** Stores with some items put in or, with a `change` of -1, taken out. */
export function restocked(stores: Stores, items: readonly Item[], change: 1 | -1): Stores {
  const counts = { ...stores };
  for (const { key } of items) counts[key] = (counts[key] ?? 0) + change;
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));
}

/** Such as "carbine, 2 × grenade". */
export function listItems(items: readonly Item[]): string {
  return storeList({ stores: restocked({}, items, 1) })
    .map(({ name, count }) => `${count > 1 ? `${count} × ` : ''}${inSentence(name)}`)
    .join(', ');
}

/** What the ship holds, dearest first. Anything sells for half its price (A30). */
export function storeList({ stores }: Pick<Campaign, 'stores'>): Stock[] {
  return itemsNamed(Object.keys(stores))
    .map((item) => ({ ...item, count: stores[item.key] ?? 0, resale: Math.floor(item.price / 2) }))
    .sort((a, b) => b.price - a.price || (a.key < b.key ? -1 : 1));
}

/** What the ship holds, with an item for each of a kind. */
export function itemsHeld(campaign: Campaign): Item[] {
  return storeList(campaign).flatMap((item) => Array.from({ length: item.count }, () => item));
}
