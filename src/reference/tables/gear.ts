import { PACKS } from '../../roster/ammunition.ts';
import { ARMOUR } from '../../roster/armour.ts';
import { nameOf, weaponSkill } from '../../roster/character.ts';
import { KIT } from '../../roster/kit.ts';
import { MODIFICATIONS, type Modification } from '../../roster/modifications.ts';
import {
  ADDED_WEAPON_IDS,
  fireModes,
  WEAPON_IDS,
  WEAPONS,
  type WeaponId,
} from '../../roster/weapons.ts';
import { dollars, withFraction } from '../../words/amounts.ts';
import {
  across,
  BLANK,
  type Column,
  keysOf,
  modifier,
  type Table,
  table,
  yesOrNo,
} from '../table.ts';

export const WEAPON: Column<WeaponId> = ['Weapon', (id) => WEAPONS[id].name];

const GUNS = keysOf(PACKS);

const WEAPON_COLUMNS: readonly Column<WeaponId>[] = [
  WEAPON,
  ['Wound', (id) => modifier(WEAPONS[id].wound)],
  ['Range', (id) => `${WEAPONS[id].rangeFeet} ft`],
  ['Recoil', (id) => WEAPONS[id].recoil],
  ['Rounds', (id) => WEAPONS[id].magazine],
  ['Fire modes', (id) => (id === 'grenade' ? 'thrown' : fireModes(id).join(', '))],
  ['Skill', (id) => nameOf(weaponSkill(id))],
  ['Slots', (id) => WEAPONS[id].slots],
  ['Price', (id) => dollars(WEAPONS[id].price)],
];

function pricesOf({ fits, price }: Modification): number[] {
  return [...new Set(GUNS.filter(fits).map(price))].sort((a, b) => a - b);
}

function priceRange(fitting: Modification): string {
  const prices = pricesOf(fitting).map(dollars);
  return prices.length > 1 ? `${prices[0]} to ${prices.at(-1)}` : prices.join();
}

const FITTINGS = Object.values(MODIFICATIONS);

export const GEAR_TABLES: readonly Table[] = [
  table('B21', 'A', 'Extra weapons', ADDED_WEAPON_IDS, ...WEAPON_COLUMNS),
  table(
    'B21',
    'A',
    'Extra gear',
    Object.values(KIT),
    ['Item', ({ name }) => name],
    ['Slots', ({ slots }) => slots],
    ['Price', ({ price }) => dollars(price)],
  ),
  table(
    'H1',
    'P',
    'Weapons',
    WEAPON_IDS.filter((id) => !ADDED_WEAPON_IDS.includes(id)),
    ...WEAPON_COLUMNS,
  ),
  table(
    'H2',
    'P',
    'Armour',
    Object.values(ARMOUR),
    ['Armour', ({ name }) => name],
    ['Wound', ({ wound }) => modifier(wound)],
    ['Airtight', ({ airtight }) => yesOrNo(airtight)],
    ['Slots', ({ slots }) => slots],
    ['Price', ({ price }) => dollars(price)],
  ),
  table(
    'H3',
    'P',
    'Ammunition packs',
    GUNS,
    WEAPON,
    ['Rounds', (id) => PACKS[id].rounds],
    ['Slots', (id) => withFraction(PACKS[id].slots)],
    ['Price', (id) => dollars(PACKS[id].price)],
  ),
  table(
    'H4',
    'P',
    'Modifications',
    FITTINGS,
    ['Modification', ({ name }) => name],
    ['Fits', ({ hosts }) => hosts],
    ['Rounds', ({ capacitor, underbarrel }) => capacitor ?? underbarrel?.magazine ?? BLANK],
    ['Slots', ({ slots }) => slots],
    ['Price', priceRange],
  ),
  table<WeaponId>(
    'H4',
    'R',
    'Prices that go by the gun',
    GUNS,
    WEAPON,
    ...across(
      FITTINGS.filter((fitting) => pricesOf(fitting).length > 1),
      ({ name }) => name,
      (id: WeaponId, { fits, price }) => (fits(id) ? dollars(price(id)) : BLANK),
    ),
  ),
];
