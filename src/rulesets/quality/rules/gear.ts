import type { ArmourId } from '../../../roster/armour.ts';
import type { MountId } from '../../../roster/vehicles.ts';
import type { WeaponId } from '../../../roster/weapons.ts';

/** What a small arm or a support weapon does when it damages (Q14). */
export interface Firepower {
  /** The impact dice that it rolls. A support weapon rolls `firepowerDie` for how many. */
  readonly firepower: number;
  readonly firepowerDie?: number;
  readonly impact: number;
  readonly multiplier: number;
}

/** A heavy weapon: its size class, and its impact on a vehicle (Q26, Q28). */
export interface Ordnance {
  readonly size: number;
  readonly impact: number;
  readonly multiplier: number;
}

export type Power = Firepower | Ordnance;

export function isHeavy(power: Power): power is Ordnance {
  return 'size' in power;
}

const arm = (firepower: number, impact: number, multiplier = 1): Firepower => ({
  firepower,
  impact,
  multiplier,
});

const PORTABLE: Ordnance = { size: 1, impact: 12, multiplier: 1 };

const CLOSE_WEAPONS = {
  'light-pistol': arm(1, 6),
  'laser-pistol': arm(1, 6),
  'dart-gun': arm(1, 6),
  bow: arm(1, 6),
  'heavy-pistol': arm(1, 10),
  revolver: arm(1, 10),
  smg: arm(3, 8),
  pdw: arm(3, 8),
  shotgun: arm(3, 8),
  'combat-shotgun': arm(3, 10),
  grenade: arm(2, 8),
  'grenade-launcher': arm(2, 8),
};

/** The table of Q37. */
export const POWER: Readonly<Record<WeaponId, Power>> = {
  ...CLOSE_WEAPONS,
  carbine: arm(2, 8),
  'assault-rifle': arm(2, 10),
  'battle-rifle': arm(2, 12),
  dmr: arm(2, 12),
  'sniper-rifle': arm(1, 10, 2),
  amr: arm(1, 12, 2),
  lmg: { ...arm(1, 10), firepowerDie: 8 },
  mmg: { ...arm(1, 12), firepowerDie: 10 },
  rpg: PORTABLE,
};

export function isCloseWeapon(id: WeaponId): boolean {
  return id in CLOSE_WEAPONS;
}

export const ARMOUR_DIE: Readonly<Record<ArmourId, number>> = {
  none: 4,
  spacesuit: 4,
  vest: 6,
  'light-armour': 6,
  'armoured-spacesuit': 8,
  'medium-armour': 8,
  'heavy-armour': 10,
  'light-exoskeleton': 10,
  'heavy-exoskeleton': 12,
};

/** A vehicle's weapon of some size class (Q28). */
export function ordnanceOf(id: MountId, size: number): Ordnance {
  switch (id) {
    case 'autocannon':
      return { size, impact: 10, multiplier: size };
    case 'laser':
      return { size, impact: 8, multiplier: size };
    case 'mass-driver':
      return { size, impact: 12, multiplier: size };
    case 'fusion-gun':
      return { size, impact: 12, multiplier: 2 * size };
    case 'missile':
      return PORTABLE;
  }
}

/** Such as "d12×2". */
export function multipliedDie(size: number, multiplier: number): string {
  return multiplier === 1 ? `d${size}` : `d${size}×${multiplier}`;
}

/** Such as "7 × 2 = 14". */
export function multipliedFace(face: number, multiplier: number): string {
  return multiplier === 1 ? String(face) : `${face} × ${multiplier} = ${face * multiplier}`;
}
