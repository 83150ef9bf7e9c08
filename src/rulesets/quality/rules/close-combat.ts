import { meleeSkill } from '../../../battle/actions/melee.ts';
import { defineRule } from '../../../dice/rule.ts';
import type { Character } from '../../../roster/character.ts';
import type { BladeId } from '../../../roster/kit.ts';
import { dieOf } from './dice.ts';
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
