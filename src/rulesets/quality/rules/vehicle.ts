import { defineRule } from '../../../dice/rule.ts';
import { behindCover } from './damage.ts';
import { type CoverKind, type FireInput, fireRoll } from './fire.ts';
import { isHeavy, multipliedFace, type Power } from './gear.ts';
import { successesOf, type TaskResult } from './task.ts';

export type Wreckage = 'holds' | 'disabled' | 'destroyed';

export interface Penetration {
  readonly impact: number;
  readonly multiplier: number;
  readonly armour: number;
  readonly armourMultiplier: number;
}

/** A vehicle's armour class against one attack: one lower from the side or rear, but at least 1 (Q28). */
export function classStruck(armourClass: number, fromFront: boolean): number {
  return fromFront || armourClass <= 1 ? armourClass : armourClass - 1;
}

/** Small arms cannot harm class 2 or better (Q28). */
export function canHarm(power: Power, armourClass: number): boolean {
  return isHeavy(power) || armourClass < 2;
}

/** A weapon's impact against a class of armour, behind cover (Q28, Q15). */
export function preparePenetration(
  power: Power,
  armourClass: number,
  cover: CoverKind,
): Penetration {
  const { impact, multiplier } = power;
  const armour = armourClass === 0 ? 6 : 12;
  return behindCover(
    { impact, multiplier, armour, armourMultiplier: Math.max(1, armourClass) },
    cover,
  );
}

/** A major success doubles the impact (Q28). */
export function impactMultiplier(hit: {
  readonly multiplier: number;
  readonly major: boolean;
}): number {
  return hit.multiplier * (hit.major ? 2 : 1);
}

/** A hit on a vehicle (Q28). */
export const penetration = defineRule<Penetration & { readonly major: boolean }, Wreckage>({
  id: 'quality.penetration',
  number: 'Q28',
  run({ impact, multiplier, armour, armourMultiplier, major }, dice) {
    const armourRoll = dice.roll(armour) * armourMultiplier;
    const force = dice.roll(impact) * impactMultiplier({ multiplier, major });
    if (force <= armourRoll) return 'holds';
    return force > 2 * armourRoll ? 'destroyed' : 'disabled';
  },
  tell: ({ multiplier, armourMultiplier, major }, [armour = 1, impact = 1], outcome) =>
    `Armour ${multipliedFace(armour, armourMultiplier)} against ${major ? 'doubled ' : ''}impact ${multipliedFace(impact, impactMultiplier({ multiplier, major }))}: ${outcome}`,
});

interface VehicleAssault {
  /** Null for a blast, which counts as a minor success. */
  readonly fire: FireInput | null;
  readonly hit: Penetration | null;
}

export interface VehicleCasualty {
  readonly result: TaskResult;
  readonly wreckage: Wreckage;
}

/** An attack on a vehicle. Any success hits (Q28). */
export const vehicleAssault = defineRule<VehicleAssault, VehicleCasualty>({
  id: 'quality.vehicle-attack',
  number: 'Q28',
  run({ fire, hit }, dice) {
    const result = fire ? dice.apply(fireRoll, fire) : 'minor';
    if (!hit || successesOf(result) === 0) return { result, wreckage: 'holds' };
    return { result, wreckage: dice.apply(penetration, { ...hit, major: result === 'major' }) };
  },
  tell: ({ hit }) => (hit ? '' : 'Small arms cannot harm that armour'),
});
