import { meleeSkill } from '../../../battle/actions/melee.ts';
import { defineRule } from '../../../dice/rule.ts';
import type { Character } from '../../../roster/character.ts';
import type { BladeId } from '../../../roster/kit.ts';
import { damage } from './damage.ts';
import { dieOf, openShift } from './dice.ts';
import { successesOf, type TaskInput, task, taskFor } from './task.ts';

/** The attacker's two dice against the defender's better fighting skill (Q25). */
export function contestOf(
  attacker: Character,
  defender: Character,
  weapon: BladeId | 'unarmed',
  wounds = 0,
): TaskInput {
  const defence = Math.max(dieOf(defender, 'melee'), dieOf(defender, 'unarmed-combat'));
  return taskFor(attacker, meleeSkill(weapon), defence, wounds);
}

/** How many blows land in close combat: one for a minor success, two for a major (Q25). */
export const blows = defineRule<TaskInput, number>({
  id: 'quality.blows',
  number: 'Q25',
  run: (contest, dice) => successesOf(dice.apply(task, contest)),
});

const WEAPON_SHIFT = { none: 0, melee: 1, power: 2 } as const;

export type MeleeKind = keyof typeof WEAPON_SHIFT;

export interface CloseCombat {
  readonly contest: TaskInput;
  readonly impact: number;
  readonly armour: number;
}

/** The attacker's Physique die is the impact, and a weapon an open shift of it (Q25). */
export function prepareCloseCombat(
  contest: TaskInput,
  physique: number,
  armour: number,
  weapon: MeleeKind,
): CloseCombat {
  const { own, opposing } = openShift(physique, armour, WEAPON_SHIFT[weapon]);
  return { contest, impact: own, armour: opposing };
}

/** Each blow that lands is an impact die, read as in Q14 (Q25). */
export const closeCombat = defineRule<
  CloseCombat,
  { readonly landed: number; readonly wounds: number }
>({
  id: 'quality.melee',
  number: 'Q25',
  run({ contest, impact, armour }, dice) {
    const landed = dice.apply(blows, contest);
    return {
      landed,
      wounds: landed && dice.apply(damage, { impact, armour, firepower: landed, multiplier: 1 }),
    };
  },
});
