import type { Character } from '../roster/character.ts';

/** Strength, Endurance and Agility alike (U31). */
export function attributeOf(character: Pick<Character, 'levels'>): number {
  return 6 + (character.levels.physique ?? 0);
}

/** The three attributes' sum (U10). */
function ordinaryMaximum(character: Pick<Character, 'levels'>): number {
  return 3 * attributeOf(character);
}

/** A hero bears half as much again (U10). */
export function maximumDamage(character: Pick<Character, 'levels' | 'hero'>): number {
  return Math.floor(ordinaryMaximum(character) * (character.hero ? 1.5 : 1));
}

/**
 * A ruleset's own measure of harm, as so many steps. All of them come to the maximum damage of an
 * ordinary soldier of his build, so that a wound takes a hero no longer to heal (A23).
 */
export function pointsForSteps(character: Character, steps: number, allSteps: number): number {
  return Math.floor((steps * ordinaryMaximum(character)) / allSteps);
}

/** The steps that his old damage starts him on. Any damage shows, and none fells him (A23). */
export function stepsCarried(character: Character, allSteps: number): number {
  const { damage = 0 } = character;
  return Math.min(allSteps - 1, Math.ceil((damage * allSteps) / ordinaryMaximum(character)));
}

/** What a battle has done to a soldier, in terms that fit any ruleset (A23, A24). */
export interface Toll {
  /** All the wounds on his sheet, old and new, as points of damage (U10). */
  readonly damage: number;
  /** The `stable` were mortally wounded, and treated in time. */
  readonly state: 'living' | 'stable' | 'comatose' | 'dead';
}
