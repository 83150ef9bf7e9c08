import { defineRule } from '../../../dice/rule.ts';
import { type Character, qualityOf, type Skill } from '../../../roster/character.ts';
import { dieOf, physiqueDie, rollLevel, shownBy } from './dice.ts';

export interface TaskInput {
  readonly quality: number;
  readonly skill: number;
  readonly difficulty: number;
}

export type TaskResult = 'botch' | 'fail' | 'minor' | 'major';

const SUCCESSES: Readonly<Record<TaskResult, number>> = { botch: 0, fail: 0, minor: 1, major: 2 };

export function successesOf(result: TaskResult): number {
  return SUCCESSES[result];
}

export const VERDICTS: Readonly<Record<TaskResult, string>> = {
  botch: 'two 1s botch',
  fail: 'neither is higher, a failure',
  minor: 'one is higher, a minor success',
  major: 'both are higher, a major success',
};

/** Ties lose (Q5). */
export function beats(own: number, opposing: number): boolean {
  return own > opposing;
}

/** Reads a quality die and a skill die against the roll that opposes them (Q5, Q6). */
export function judge(own: readonly number[], opposing: number): TaskResult {
  if (own.every((face) => face === 1)) return 'botch';
  const higher = own.filter((face) => beats(face, opposing)).length;
  if (higher === 0) return 'fail';
  return higher === 1 ? 'minor' : 'major';
}

/** The opposed roll: how many of the quality die and the skill die beat the third (Q5, Q6). */
export const task = defineRule<TaskInput, TaskResult>({
  id: 'quality.task',
  number: 'Q6',
  run({ quality, skill, difficulty }, dice) {
    return judge([rollLevel(dice, quality), rollLevel(dice, skill)], rollLevel(dice, difficulty));
  },
  tell({ quality, skill, difficulty }, faces, outcome) {
    const [first, second, opposing] = shownBy([quality, skill, difficulty], faces);
    return `${first} and ${second} against ${opposing}: ${VERDICTS[outcome]}`;
  },
});

/** The dice of a task that a character tries with a skill. Wounds weigh on Physique's skills (Q17). */
export function taskFor(
  character: Character,
  skill: Skill,
  difficulty: number,
  wounds = 0,
): TaskInput {
  const quality = qualityOf(skill);
  return {
    quality: quality === 'physique' ? physiqueDie(character, wounds) : dieOf(character, quality),
    skill: dieOf(character, skill),
    difficulty,
  };
}
