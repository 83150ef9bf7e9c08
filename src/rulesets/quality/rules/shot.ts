import { isMount, type MountId } from '../../../roster/vehicles.ts';
import type { WeaponId } from '../../../roster/weapons.ts';
import type { Assault } from './attack.ts';
import { behindCover, prepareHeavy } from './damage.ts';
import { inPositionDie } from './dice.ts';
import {
  COVER_DIE,
  type CoverKind,
  EVADING_DIE,
  type FireInput,
  handBand,
  MOUNTED_BAND,
} from './fire.ts';
import { isCloseWeapon, isHeavy, ordnanceOf, POWER, type Power } from './gear.ts';
import { canHarm, classStruck, type Penetration, preparePenetration } from './vehicle.ts';

/** How a weapon shoots, in the hand or on a mount. */
export interface Ballistics {
  readonly id: WeaponId | MountId;
  readonly power: Power;
  /** The squares in one range band, under gravity (Q12). */
  readonly band: number;
  readonly guided?: boolean;
}

export function inHand(id: WeaponId, combatDie: number, shortRanges: boolean): Ballistics {
  return { id, power: POWER[id], band: handBand(combatDie, shortRanges || isCloseWeapon(id)) };
}

export function onMount(id: MountId, size: number): Ballistics {
  const power = ordnanceOf(id, size);
  return { id, power, band: power.size * MOUNTED_BAND, ...(id === 'missile' && { guided: true }) };
}

export function sizeClassOf({ id, power }: Ballistics): number {
  return isMount(id) && isHeavy(power) ? power.size : 1;
}

/** The larger of what cover, raised by In Position, and evading give him (Q10, Q11, Q13). */
export function coverDieOf(
  cover: CoverKind,
  { inPosition, evading }: { readonly inPosition: boolean; readonly evading: boolean },
): number {
  const plain = COVER_DIE[cover];
  return Math.max(inPosition ? inPositionDie(plain) : plain, evading ? EVADING_DIE : 0);
}

/** A guided weapon rolls against its target's ECM die in place of range (Q27). */
export function fireAt({ guided }: Ballistics, dice: FireInput, ecm: number): FireInput {
  return guided ? { ...dice, guided, range: ecm } : dice;
}

/** What a weapon rolls against a soldier's armour die, behind his cover (Q14, Q15, Q26). */
export function harmOf(power: Power, armour: number, cover: CoverKind): Assault['harm'] {
  return behindCover(
    isHeavy(power) ? prepareHeavy(power.size, armour) : { ...power, armour },
    cover,
  );
}

/** What it rolls against a vehicle's armour, or null when it can do no harm (Q28). */
export function hitOn(
  power: Power,
  armourClass: number,
  fromFront: boolean,
  cover: CoverKind,
): Penetration | null {
  const struck = classStruck(armourClass, fromFront);
  return canHarm(power, struck) ? preparePenetration(power, struck, cover) : null;
}
