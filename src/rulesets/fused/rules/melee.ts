import type { Modifier } from '../../../dice/modifier.ts';
import { defineRule } from '../../../dice/rule.ts';
import type { Character } from '../../../roster/character.ts';
import type { BladeId } from '../../../roster/kit.ts';
import { UNGUARDED } from '../../d20/rules/location.ts';
import type { ShotResult } from '../../d20/rules/shot.ts';
import { hit, meleeWound } from '../../d20/rules/wound.ts';
import { blows, contestOf } from '../../quality/rules/close-combat.ts';
import type { TaskInput } from '../../quality/rules/task.ts';

interface Melee {
  readonly contest: TaskInput;
  readonly wound: readonly Modifier[];
}

export function prepareMelee(
  attacker: Character,
  defender: Character,
  weapon: BladeId | 'unarmed',
): Melee {
  return {
    contest: contestOf(attacker, defender, weapon),
    wound: meleeWound(weapon, defender.armour),
  };
}

/** What each blow that lands does: Q25's contest, then Hard d20's wound rolls (F10). */
export const melee = defineRule<Melee, readonly ShotResult[]>({
  id: 'fused.melee',
  number: 'F10',
  run: ({ contest, wound }, dice) =>
    Array.from({ length: dice.apply(blows, contest) }, () =>
      dice.apply(hit, { guard: UNGUARDED, shift: 0, wound }),
    ),
});
