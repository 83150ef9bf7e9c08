import type { RollLine } from '../../battle/prospect.ts';
import type { Referee } from '../../battle/referee.ts';
import type { SoldierId } from '../../battle/state.ts';
import { nameOf, qualityOf, type Skill } from '../../roster/character.ts';
import { earnPoint, type Nerves } from './nerves.ts';
import { dieName } from './rules/dice.ts';
import { successesOf, type TaskInput, task, taskFor } from './rules/task.ts';

/** A task as a preview lists it. */
export function taskRoll(input: TaskInput, skill: Skill, rule: string): RollLine {
  return {
    dice: [input.quality, input.skill].filter((size) => size > 0),
    headline: input.difficulty === 0 ? 'Beat an untrained 1' : `Beat a d${input.difficulty}`,
    detail: `${nameOf(qualityOf(skill))} ${dieName(input.quality)}, ${nameOf(skill)} ${dieName(input.skill)}`,
    rule,
  };
}

/** Rolls a task and returns its successes. A major one earns a point of experience (Q36). */
export function attempt(
  referee: Referee<Nerves>,
  id: SoldierId,
  what: { readonly skill: Skill; readonly difficulty: number; readonly purpose: string },
): number {
  const input = taskFor(referee.soldier(id).character, what.skill, what.difficulty);
  const result = referee.roll(task, input, { soldier: id, purpose: what.purpose });
  if (result === 'major') earnPoint(referee, id, what.skill);
  return successesOf(result);
}
