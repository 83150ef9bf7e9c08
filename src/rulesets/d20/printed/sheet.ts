import type { Soldier } from '../../../battle/state.ts';
import { type Character, levelOf, type Skill } from '../../../roster/character.ts';
import type { Body } from '../body.ts';

export interface D20Sheet extends Body {
  /** The hit points lost by one who is not a hero (H20). */
  readonly pointsLost: number;
}

export function hitPointsOf(character: Character): number {
  return 2 + 2 * levelOf(character, 'physique');
}

export function pointsLeft({ character, sheet }: Soldier<D20Sheet>): number {
  return Math.max(0, hitPointsOf(character) - sheet.pointsLost);
}

/** Half a skill's level, rounded up (H5, H24). */
export function halfLevel(character: Character, skill: Skill): number {
  return Math.ceil(levelOf(character, skill) / 2);
}
