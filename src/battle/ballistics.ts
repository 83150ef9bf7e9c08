import { FEET_PER_SQUARE } from '../grid/square.ts';
import type { Arm } from '../roster/arms.ts';
import { WEAPONS, type WeaponId } from '../roster/weapons.ts';

/** Every range doubles in zero g (B12). */
export function rangeFactor(zeroG: boolean): number {
  return zeroG ? 2 : 1;
}

/** The band that a range falls in, counting from 0. A band includes its far edge. */
export function bandAt(range: number, width: number): number {
  return Math.max(0, Math.ceil(range / width) - 1);
}

/** Range increments beyond the first (H8). */
export function increments(shot: {
  readonly weapon: WeaponId;
  readonly squares: number;
  readonly zeroG: boolean;
}): number {
  const range = WEAPONS[shot.weapon].rangeFeet * rangeFactor(shot.zeroG);
  return bandAt(shot.squares * FEET_PER_SQUARE, range);
}

/** What EM assist adds to a gun's Recoil (H4). */
export const EM_RECOIL = 1;

/** Any throw moves the thrower as this Recoil would (B17). */
export const THROW_RECOIL = WEAPONS.grenade.recoil;

/** The Recoil that moves a shooter in zero g (B12, H4). */
export function driftRecoil(weapon: WeaponId, em = false, recoilless = false): number {
  return (recoilless ? 0 : WEAPONS[weapon].recoil) + (em ? EM_RECOIL : 0);
}

export function driftOf({ id, mods }: Arm, em = false): number {
  return driftRecoil(id, em, mods.includes('recoilless'));
}
