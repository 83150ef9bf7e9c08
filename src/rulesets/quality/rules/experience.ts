import { defineRule } from '../../../dice/rule.ts';

/** The points that each level takes, from the first (Q36). */
export const LEVEL_COSTS = { skill: [2, 8, 18, 32, 50], quality: [5, 20, 45, 80, 125] } as const;

/** The points that a character may place freely after a game (Q36). */
export const freePoints = defineRule<null, number>({
  id: 'quality.experience',
  number: 'Q36',
  run: (_, dice) => dice.roll(6) + dice.roll(6),
  tell: (_, __, points) => `${points} points of experience, to place freely`,
});
