import { PACKS } from '../../../roster/ammunition.ts';
import type { Arm } from '../../../roster/arms.ts';
import type { CarriedWeapon, Character } from '../../../roster/character.ts';
import { type Load, loadOf } from '../../../roster/load.ts';
import { MODIFICATIONS, type ModificationId } from '../../../roster/modifications.ts';
import { type GunId, WEAPONS } from '../../../roster/weapons.ts';
import { characterSchema } from '../../../squad/file.ts';
import { blankSoldier } from '../../../squad/squad.ts';

/** A gun as it is sold: loaded, with nothing fitted. */
export function newGun(id: GunId): CarriedWeapon {
  return { id, rounds: WEAPONS[id].magazine, mods: [] };
}

/** An underbarrel's rounds go with it. */
export function withoutModification(weapon: CarriedWeapon, mod: ModificationId): CarriedWeapon {
  const { underbarrelRounds: _, ...bare } = weapon;
  const kept = MODIFICATIONS[mod].underbarrel ? bare : weapon;
  return { ...kept, mods: weapon.mods.filter((each) => each !== mod) };
}

/** Gives a gun, or the underbarrel on it, a full magazine and so many packs. */
export function withPacks(weapon: CarriedWeapon, arm: Arm, packs: number): CarriedWeapon {
  const rounds = arm.magazine + packs * PACKS[arm.id].rounds;
  return arm.id === weapon.id ? { ...weapon, rounds } : { ...weapon, underbarrelRounds: rounds };
}

/** What one more pack costs and takes up, which may depend on what is fitted to the gun. */
export function loadOfPack(weapon: CarriedWeapon, arm: Arm): Load {
  const priceWith = (packs: number): number =>
    loadOf({ ...blankSoldier(arm.name), weapons: [withPacks(weapon, arm, packs)] }).price;
  return { slots: PACKS[arm.id].slots, price: priceWith(1) - priceWith(0) };
}

/** Whether a file could hold him so changed. It holds an overloaded soldier, but not an endless one. */
export function canHold(change: Partial<Character>): boolean {
  return characterSchema.safeParse({ ...blankSoldier('Anyone'), ...change }).success;
}
