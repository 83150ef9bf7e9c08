import { shortScatter } from '../../../battle/scatter.ts';
import { type Dice, defineRule } from '../../../dice/rule.ts';
import { STILL, type Vector } from '../../../grid/square.ts';
import { type CloseCombat, closeCombat } from './close-combat.ts';
import {
  type Consciousness,
  type Constitution,
  consciousness,
  type DamageInput,
  damage,
  type HeavyInput,
  heavyDamage,
} from './damage.ts';
import { type FireInput, fireRoll } from './fire.ts';
import { isHeavy } from './gear.ts';
import { successesOf, type TaskInput, type TaskResult, task } from './task.ts';

/** What an attack on a soldier came to. */
export interface Casualty {
  /** How the attacker's own roll went. A blast counts as a major success. */
  readonly result: TaskResult;
  readonly wounds: number;
  readonly state: Consciousness;
}

export interface Assault {
  /** Null when the damage needs no roll to hit. */
  readonly fire: FireInput | null;
  readonly harm: DamageInput | HeavyInput;
  readonly victim: Constitution;
}

/** He rolls to stay conscious after each attack that wounds (Q16). */
function casualty(dice: Dice, victim: Constitution, result: TaskResult, wounds: number): Casualty {
  const state =
    wounds === 0
      ? 'conscious'
      : dice.apply(consciousness, { ...victim, wounds: victim.wounds + wounds });
  return { result, wounds, state };
}

/** A shot or a blast on a soldier. Only a major success damages (Q13 to Q16, Q26). */
export const assault = defineRule<Assault, Casualty>({
  id: 'quality.attack',
  number: 'Q13',
  run({ fire, harm, victim }, dice) {
    const result = fire ? dice.apply(fireRoll, fire) : 'major';
    if (result !== 'major') return casualty(dice, victim, result, 0);
    return casualty(
      dice,
      victim,
      result,
      isHeavy(harm) ? dice.apply(heavyDamage, harm) : dice.apply(damage, harm),
    );
  },
});

export const meleeAssault = defineRule<CloseCombat & { readonly victim: Constitution }, Casualty>({
  id: 'quality.melee-attack',
  number: 'Q25',
  run({ victim, ...input }, dice) {
    const { landed, wounds } = dice.apply(closeCombat, input);
    return casualty(dice, victim, (['fail', 'minor', 'major'] as const)[landed] ?? 'major', wounds);
  },
});

/** A throw or a launch: a task, and a scatter if it fails (Q37). */
export const lobTask = defineRule<TaskInput, { readonly result: TaskResult; readonly by: Vector }>({
  id: 'quality.throw',
  number: 'Q37',
  run(input, dice) {
    const result = dice.apply(task, input);
    return { result, by: successesOf(result) > 0 ? STILL : dice.apply(shortScatter, null) };
  },
});
