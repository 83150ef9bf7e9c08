import { earnedBy, type Learner } from '../../battle/experience.ts';
import type { Career } from '../../battle/ruleset.ts';
import { dieName, dieOf } from './rules/dice.ts';

/** Experience by Q36, where every level is a die. */
export const LEARNING_IN_DICE: Omit<Career<Learner>, 'toll'> = {
  school: 'points',
  earned: earnedBy,
  rating: (character, ability) => dieName(dieOf(character, ability)),
};
