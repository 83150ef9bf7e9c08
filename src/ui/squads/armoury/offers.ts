import type { Ruleset } from '../../../battle/ruleset.ts';
import { signed } from '../../../dice/modifier.ts';
import { feetInMetres } from '../../../grid/square.ts';
import { ARMOUR, ARMOUR_IDS } from '../../../roster/armour.ts';
import { inSentence } from '../../../roster/arms.ts';
import type { Gear } from '../../../roster/bare.ts';
import {
  type CarriedWeapon,
  type Character,
  nameOf,
  weaponSkill,
} from '../../../roster/character.ts';
import { KIT, KIT_IDS, type KitId } from '../../../roster/kit.ts';
import type { Load } from '../../../roster/load.ts';
import { fittingFaults } from '../../../roster/load.ts';
import {
  MODIFICATION_IDS,
  MODIFICATIONS,
  type ModificationId,
} from '../../../roster/modifications.ts';
import { fireModes, type GunId, WEAPON_IDS, WEAPONS } from '../../../roster/weapons.ts';
import { hitTrial } from '../../../squad/trial.ts';
import { counted } from '../../../words/amounts.ts';
import { bestHarm } from './comparison.ts';
import { newGun, withoutModification } from './gear.ts';
import { KIT_NOTES, MODIFICATION_NOTES, type Note } from './notes.ts';

/** One way to take up an offer. */
export interface Deal {
  /** Tells it from the offer's other deals. */
  readonly terms: string;
  readonly verb: string;
  readonly change: Partial<Gear>;
  /** The places of the guns to compare, among his weapons before and after. */
  readonly guns?: readonly [before: number, after: number];
}

export interface Offer extends Load, Note {
  readonly id: string;
  readonly name: string;
  readonly gun?: Pick<CarriedWeapon, 'id' | 'mods'>;
  /** The mean harm that he would do with it, or take in it. */
  readonly harm?: number;
  /** Says that he has it. */
  readonly owned?: string | false;
  /** Why it is not for him. */
  readonly refusal?: string | false;
  readonly deals: readonly Deal[];
}

const GUN_IDS = WEAPON_IDS.filter((id) => id !== 'grenade');

function describeGun(id: GunId): string {
  const { wound, rangeFeet, recoil, magazine } = WEAPONS[id];
  const rounds = counted(magazine, 'round');
  const figures = [
    `Wound ${signed(wound)}`,
    `Range ${feetInMetres(rangeFeet)}`,
    `Recoil ${recoil}`,
    rounds,
  ];
  return `${figures.join(' · ')}\n${nameOf(weaponSkill(id))} · ${fireModes(id).join(', ')}`;
}

export function gunOffers(soldier: Character, ruleset: Ruleset): Offer[] {
  const { weapons } = soldier;
  return GUN_IDS.map((id): Offer => {
    const gun = newGun(id);
    const trades = weapons.map(
      (old, place): Deal => ({
        terms: `In place of the ${inSentence(WEAPONS[old.id].name)}`,
        verb: 'Trade for',
        change: { weapons: weapons.with(place, gun) },
        guns: [place, place],
      }),
    );
    const extra: Deal = {
      terms: 'As well',
      verb: 'Buy',
      change: { weapons: [...weapons, gun] },
      guns: [0, weapons.length],
    };
    return {
      ...WEAPONS[id],
      id,
      gun,
      text: describeGun(id),
      rule: 'H1',
      harm: bestHarm({ ...soldier, weapons: [gun], grenades: 0 }, ruleset),
      owned: weapons.some((each) => each.id === id) && 'Carried',
      deals: [...trades.filter((_, place) => weapons[place]?.id !== id), extra],
    };
  });
}

/** What is fitted already that cannot share the gun with a modification, and so gives up its place. */
function rivalOf({ id, mods }: CarriedWeapon, mod: ModificationId): ModificationId | undefined {
  const canBeBuilt = (...fitted: ModificationId[]): boolean =>
    [...fittingFaults({ ...newGun(id), mods: fitted })].length === 0;
  return mods.find((each) => canBeBuilt(each) && !canBeBuilt(each, mod));
}

function fitting(weapon: CarriedWeapon, mod: ModificationId): [verb: string, CarriedWeapon] {
  if (weapon.mods.includes(mod)) return ['Take off', withoutModification(weapon, mod)];
  const rival = rivalOf(weapon, mod);
  const cleared = rival ? withoutModification(weapon, rival) : weapon;
  const verb = rival ? `Replace the ${inSentence(MODIFICATIONS[rival].name)} with` : 'Fit';
  return [verb, { ...cleared, mods: [...cleared.mods, mod] }];
}

export function modificationOffers({ weapons }: Character, place: number): Offer[] {
  const weapon = weapons[place];
  if (!weapon) return [];
  return MODIFICATION_IDS.map((id): Offer => {
    const { name, slots, price, fits, hosts } = MODIFICATIONS[id];
    const [verb, next] = fitting(weapon, id);
    const isFitted = weapon.mods.includes(id);
    const isForHim = isFitted || fits(weapon.id);
    const change = { weapons: weapons.with(place, next) };
    return {
      ...MODIFICATION_NOTES[id],
      id: `${place} ${id}`,
      name,
      slots,
      price: price(weapon.id),
      gun: { id: weapon.id, mods: isForHim ? [id] : [] },
      owned: isFitted && 'Fitted',
      refusal: !isForHim && `Not for this gun. It fits ${hosts}.`,
      deals: isForHim ? [{ terms: '', verb, change, guns: [place, place] }] : [],
    };
  });
}

export function armourOffers(soldier: Character, ruleset: Ruleset): Offer[] {
  return ARMOUR_IDS.map((id): Offer => {
    const { wound, airtight } = ARMOUR[id];
    const isWorn = soldier.armour === id;
    return {
      ...ARMOUR[id],
      id,
      text: `Wound ${signed(wound)} · ${airtight ? 'airtight' : 'not airtight'}`,
      rule: 'H2',
      harm: hitTrial({ ...soldier, armour: id }, ruleset).effect.harm,
      owned: isWorn && 'Worn',
      deals: isWorn ? [] : [{ terms: '', verb: 'Wear', change: { armour: id } }],
    };
  });
}

export function kitOffers({ kit, grenades }: Character): Offer[] {
  const item = (id: KitId): Offer => ({
    ...KIT[id],
    ...KIT_NOTES[id],
    id,
    owned: kit.includes(id) && 'Carried',
    deals: [{ terms: '', verb: 'Buy', change: { kit: [...kit, id] } }],
  });
  const grenade: Offer = {
    ...WEAPONS.grenade,
    ...KIT_NOTES.grenade,
    id: 'grenade',
    owned: grenades > 0 && `${grenades} carried`,
    deals: [{ terms: '', verb: 'Buy', change: { grenades: grenades + 1 } }],
  };
  return [grenade, ...KIT_IDS.map(item)];
}
