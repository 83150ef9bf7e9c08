import { heldGun } from '../../../battle/armed.ts';
import { earnPoint } from '../../../battle/experience.ts';
import type { Referee } from '../../../battle/referee.ts';
import { operatorOf } from '../../../battle/state.ts';
import type { Arm } from '../../../roster/arms.ts';
import { type Skill, weaponSkill } from '../../../roster/character.ts';
import { MOUNT_NAMES, type MountId } from '../../../roster/vehicles.ts';
import { WEAPONS, type WeaponId } from '../../../roster/weapons.ts';
import { dieOf } from '../rules/dice.ts';
import { type Ballistics, inHand, onMount } from '../rules/shot.ts';
import type { TaskResult } from '../rules/task.ts';
import { changeSheet, type QualitySheet, type Trooper } from './sheet.ts';

/** A weapon as Quality Dice fires it, in the hand or on a mount. */
export interface Firearm extends Ballistics {
  /** Tells it from the piece's other weapons. */
  readonly key: string;
  readonly name: string;
  readonly skill: Skill;
  /** Fire control or guidance: the largest skill die that it allows (Q27). */
  readonly cap?: number;
}

function handWeapon(
  { character, sheet }: Trooper,
  { id, name, place }: Pick<Arm, 'name' | 'place'> & { readonly id: WeaponId },
): Firearm {
  const { power, band } = inHand(id, dieOf(character, 'combat'), sheet.shortRanges);
  return { id, power, band, key: `${id} ${place}`, name, skill: weaponSkill(id) };
}

export function weaponInHand(soldier: Trooper): Firearm | undefined {
  const gun = heldGun(soldier);
  return gun && handWeapon(soldier, gun);
}

export function handGrenade(soldier: Trooper): Firearm {
  return handWeapon(soldier, { id: 'grenade', name: WEAPONS.grenade.name, place: 0 });
}

function mounted(id: MountId, size: number, cap: number): Firearm {
  return { ...onMount(id, size), key: id, name: MOUNT_NAMES[id], skill: 'vehicle-weapons', cap };
}

export function mainGun({ character: { vehicle } }: Trooper): Firearm | undefined {
  return vehicle?.gun && mounted(vehicle.gun.id, vehicle.gun.size, vehicle.fireControl);
}

export function missileRack({ character: { vehicle } }: Trooper): Firearm | undefined {
  return vehicle?.missiles && mounted('missile', 1, vehicle.missiles.guidance);
}

/** The weapons that he could fire without swapping. */
export function readyWeapons(soldier: Trooper): Firearm[] {
  return [weaponInHand, mainGun, missileRack].flatMap((weaponOf) => weaponOf(soldier) ?? []);
}

export function isJammed({ sheet }: Trooper, { key }: Firearm): boolean {
  return sheet.jammed.includes(key);
}

/** The gunner's skill die, or what the weapon allows if that is lower (Q27). */
export function skillDieOf(shooter: Trooper, { skill, cap }: Firearm): number {
  const die = dieOf(operatorOf(shooter), skill);
  return Math.min(die, cap ?? die);
}

/** A botch jams the weapon, and a major success earns its user a point (Q6, Q36). */
export function markResult(
  referee: Referee<QualitySheet>,
  shooter: Trooper,
  weapon: Firearm,
  result: TaskResult,
): void {
  const { id, crew } = shooter;
  if (result === 'major') earnPoint(referee, crew[0]?.id ?? id, weapon.skill);
  if (result !== 'botch' || weapon.skill === 'thrown-weapons') return;
  changeSheet(referee, id, { jammed: [...referee.soldier(id).sheet.jammed, weapon.key] });
  referee.note(id, {
    cue: 'jam',
    label: 'Jammed',
    text: `botches, and the ${weapon.name} jams`,
    rule: 'Q6',
  });
}
