import { stepsCarried } from '../../../battle/damage.ts';
import type { Learner } from '../../../battle/experience.ts';
import type { Soldier } from '../../../battle/state.ts';
import { type Character, levelOf, type Skill } from '../../../roster/character.ts';
import { type Body, freshBody, woundsCarried } from '../body.ts';

export interface D20Sheet extends Body, Learner {
  /** The hit points lost by one who is not a hero (H20). */
  readonly pointsLost: number;
}

export function hitPointsOf(character: Character): number {
  return 2 + 2 * levelOf(character, 'physique');
}

export function d20Sheet(character: Character): D20Sheet {
  const carried = character.hero
    ? woundsCarried(character)
    : { pointsLost: stepsCarried(character, hitPointsOf(character)) };
  return { ...freshBody(character), pointsLost: 0, experience: {}, ...carried };
}

export function pointsLeft({ character, sheet }: Soldier<D20Sheet>): number {
  return Math.max(0, hitPointsOf(character) - sheet.pointsLost);
}

/** The skills that attack, at half their level (H5, H24). */
export const HALVED_SKILLS: readonly Skill[] = [
  'small-arms',
  'support-weapons',
  'thrown-weapons',
  'melee',
  'unarmed-combat',
];

/** Half a skill's level, rounded up (H5, H24). */
export function halfLevel(character: Character, skill: Skill): number {
  return Math.ceil(levelOf(character, skill) / 2);
}
