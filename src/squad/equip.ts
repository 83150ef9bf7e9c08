import type { ArmourId } from '../roster/armour.ts';
import { type Gear, NO_GEAR } from '../roster/bare.ts';
import {
  type CarriedWeapon,
  type Character,
  levelOf,
  type Skill,
  weaponSkill,
} from '../roster/character.ts';
import type { KitId } from '../roster/kit.ts';
import { loadOf, roundsWith } from '../roster/load.ts';
import type { ModificationId } from '../roster/modifications.ts';
import type { GunId } from '../roster/weapons.ts';
import { gearFaults } from './faults.ts';
import { enoughRounds } from './traps.ts';

/** One purchase. It may replace an earlier one, whose money then comes back. */
type Wish = (gear: Gear) => Gear;

/** A gun with the fewest packs that see it through a fight, and some more. */
function supplied(id: GunId, spare = 0): CarriedWeapon {
  let packs = 0;
  while (roundsWith(id, packs) < enoughRounds(id)) packs++;
  return { id, rounds: roundsWith(id, packs + spare), mods: [] };
}

function refitted(change: (weapon: CarriedWeapon) => CarriedWeapon): Wish {
  return (gear) => ({ ...gear, weapons: gear.weapons.map(change) });
}

function gun(id: GunId): Wish {
  return (gear) => ({ ...gear, weapons: [{ ...supplied(id), mods: gear.weapons[0]?.mods ?? [] }] });
}

function fitting(mod: ModificationId, inPlaceOf?: ModificationId): Wish {
  return refitted((weapon) => ({
    ...weapon,
    mods: [...weapon.mods.filter((each) => each !== inPlaceOf), mod],
  }));
}

function armour(id: ArmourId): Wish {
  return (gear) => ({ ...gear, armour: id });
}

function item(id: KitId, inPlaceOf?: KitId): Wish {
  return (gear) => ({ ...gear, kit: [...gear.kit.filter((each) => each !== inPlaceOf), id] });
}

const GRENADE: Wish = (gear) => ({ ...gear, grenades: gear.grenades + 1 });
const SPARE_PACK = refitted((weapon) => ({ ...weapon, rounds: supplied(weapon.id, 1).rounds }));

/** The gun that his skills call for, and the one that he would have if money were no object. */
function gunsFor(character: Character): readonly [GunId, GunId] {
  const smallArms = levelOf(character, 'small-arms');
  if (levelOf(character, 'support-weapons') > smallArms) return ['lmg', 'mmg'];
  if (smallArms >= 5) return ['dmr', 'dmr'];
  if (levelOf(character, 'melee') >= 4) return ['combat-shotgun', 'combat-shotgun'];
  return [levelOf(character, 'physique') >= 4 ? 'assault-rifle' : 'carbine', 'battle-rifle'];
}

/** What he would buy, the most pressing first. */
function wishesOf(character: Character, airtight: boolean): Wish[] {
  const given = (skill: Skill, level: number, wish: Wish): Wish[] =>
    levelOf(character, skill) >= level ? [wish] : [];
  const inAir = (id: ArmourId): Wish[] => (airtight ? [] : [armour(id)]);
  const [usual, best] = gunsFor(character);
  return [
    ...(airtight ? [armour('spacesuit')] : []),
    gun('light-pistol'),
    gun('pdw'),
    ...(weaponSkill(usual) === 'small-arms' ? inAir('vest') : []),
    gun(usual),
    ...inAir('vest'),
    ...given('first-aid', 3, item('medkit')),
    ...given('thrown-weapons', 2, GRENADE),
    fitting('flashlight'),
    armour(airtight ? 'armoured-spacesuit' : 'light-armour'),
    SPARE_PACK,
    ...given('melee', 3, item('knife')),
    ...inAir('medium-armour'),
    ...given('thrown-weapons', 3, GRENADE),
    ...inAir('heavy-armour'),
    armour('heavy-exoskeleton'),
    gun(best),
    SPARE_PACK,
    fitting('em-assist'),
    fitting('recoilless'),
    ...given('melee', 3, item('power-blade', 'knife')),
    fitting('large-em-assist', 'em-assist'),
    fitting('silencer'),
    item('manoeuvring-pack'),
  ];
}

/** Sensible gear for his skills, within some money and his slots. What he has now plays no part. */
export function equip(character: Character, money: number, airtight: boolean): Gear {
  return wishesOf(character, airtight).reduce((gear, wish) => {
    const wanted = wish(gear);
    const laden = { ...character, ...wanted };
    return loadOf(laden).price <= money && gearFaults(laden).length === 0 ? wanted : gear;
  }, NO_GEAR);
}
