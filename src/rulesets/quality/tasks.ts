import { earnPoint } from '../../battle/experience.ts';
import type { Job } from '../../battle/mission.ts';
import type { RollLine } from '../../battle/prospect.ts';
import type { Soldier } from '../../battle/state.ts';
import type { Trial } from '../../battle/trial.ts';
import { callOf } from '../../dice/call.ts';
import { mapOdds, oddsOf } from '../../dice/odds.ts';
import { nameOf, qualityOf, type Skill } from '../../roster/character.ts';
import type { Nerves } from './nerves.ts';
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

/** A job as a task. A major success earns a point of experience (Q6, Q36). */
export function taskTrial(
  { id, character }: Soldier<Nerves>,
  { skill, difficulty }: Job,
  wounds = 0,
): Trial<Nerves> {
  const input = taskFor(character, skill, difficulty, wounds);
  return {
    odds: mapOdds(oddsOf(task, input), successesOf),
    roll: taskRoll(input, skill, 'Q6'),
    call: callOf(task, input),
    attempt(referee, purpose) {
      const result = referee.roll(task, input, { soldier: id, purpose });
      if (result === 'major') earnPoint(referee, id, skill);
      return successesOf(result);
    },
  };
}
