import { increments } from '../../../battle/ballistics.ts';
import { type Modifier, modifiers } from '../../../dice/modifier.ts';
import type { Cover } from '../../../grid/terrain.ts';
import { ARMOUR, type ArmourId } from '../../../roster/armour.ts';
import { WEAPONS, type WeaponId } from '../../../roster/weapons.ts';
import { DIFFICULTY } from './check.ts';
import { type Damage, strengthBonus } from './damage.ts';

const GUN_DICE = 3;
const GRENADE_DICE = 3;
const DART_TOXIN = 11;

/** The facts of a shot. */
export type Gunshot = {
  readonly weapon: WeaponId;
  readonly squares: number;
  readonly zeroG: boolean;
  readonly cover: Cover['extent'] | 'none';
  readonly soft: boolean;
  readonly strength: number;
  readonly armour: ArmourId;
};

/** Partial or soft cover is −1, and full hard cover Moderate (U32). */
export function coverModifier(cover: Gunshot['cover'], soft = false): Modifier[] {
  if (cover === 'none') return [];
  return modifiers({ cover: cover === 'full' && !soft ? DIFFICULTY.Moderate : -1 });
}

export function rangeModifier(shot: Pick<Gunshot, 'weapon' | 'squares' | 'zeroG'>): Modifier[] {
  return modifiers({ range: -increments(shot) });
}

/** Some dice and bonuses, and what armour takes off them (U32). */
export function damageOn(
  armour: ArmourId,
  dice: number,
  bonuses: Readonly<Record<string, number>>,
): Damage {
  const { name, wound } = ARMOUR[armour];
  return { dice, modifiers: modifiers({ ...bonuses, [name.toLowerCase()]: wound }) };
}

/** A gun adds no Strength, and a bow all of it (U9, U32). */
export function gunDamage(gun: WeaponId, strength: number, armour: ArmourId): Damage {
  const bonuses = {
    weapon: WEAPONS[gun].wound,
    Strength: gun === 'bow' ? strengthBonus(strength) : 0,
  };
  return damageOn(armour, GUN_DICE, bonuses);
}

export function grenadeDamage(armour: ArmourId): Damage {
  return damageOn(armour, GRENADE_DICE, {});
}

/** A shot's modifiers by name, its damage, and the strength of any toxin (U17, U32). */
export function prepareGunshot(shot: Gunshot): {
  readonly modifiers: readonly Modifier[];
  readonly damage: Damage;
  readonly toxin: number;
} {
  return {
    modifiers: [...coverModifier(shot.cover, shot.soft), ...rangeModifier(shot)],
    damage: gunDamage(shot.weapon, shot.strength, shot.armour),
    toxin: shot.weapon === 'dart-gun' ? DART_TOXIN : 0,
  };
}
