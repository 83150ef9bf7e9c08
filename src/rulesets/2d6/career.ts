import { maximumDamage } from '../../battle/damage.ts';
import { earnedBy } from '../../battle/experience.ts';
import type { Career } from '../../battle/ruleset.ts';
import { isSkill } from '../../roster/character.ts';
import { baseOf, skillNumber } from './numbers.ts';
import type { RollUnderSheet } from './sheet.ts';

export const ROLL_UNDER_CAREER: Career<RollUnderSheet> = {
  school: 'ticks',
  earned: earnedBy,
  rating: (character, ability) =>
    isSkill(ability)
      ? `SN ${skillNumber(character, ability)}`
      : `base ${baseOf(character, ability)}`,
  toll: ({ character, sheet: { damage } }) => ({
    damage,
    state: damage >= maximumDamage(character) ? 'comatose' : 'living',
  }),
};
