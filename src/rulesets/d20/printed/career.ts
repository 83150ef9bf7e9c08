import { pointsForSteps, type Toll } from '../../../battle/damage.ts';
import { earnedBy } from '../../../battle/experience.ts';
import type { Career } from '../../../battle/ruleset.ts';
import type { Soldier } from '../../../battle/state.ts';
import { signed } from '../../../dice/modifier.ts';
import {
  type Character,
  isSkill,
  levelOf,
  type Quality,
  type Skill,
} from '../../../roster/character.ts';
import { saveBonus } from '../body.ts';
import { bodyToll } from '../toll.ts';
import { type D20Sheet, HALVED_SKILLS, halfLevel, hitPointsOf } from './sheet.ts';

/** How many hit points more than he had one must lose to be worse than knocked out (A24). */
const EXCESS = { comatose: 3, dead: 6 } as const;

function pointsToll({ character, sheet }: Soldier<D20Sheet>): Toll {
  const hitPoints = hitPointsOf(character);
  const damage = pointsForSteps(character, sheet.pointsLost, hitPoints);
  const excess = sheet.pointsLost - hitPoints;
  if (excess >= EXCESS.dead) return { damage, state: 'dead' };
  return { damage, state: excess >= EXCESS.comatose ? 'comatose' : 'living' };
}

function rating(character: Character, ability: Quality | Skill): string {
  if (ability === 'physique') return `saves ${signed(saveBonus(character))}`;
  if (!isSkill(ability)) return 'no bonus in battle';
  const isHalved = HALVED_SKILLS.includes(ability);
  return signed(isHalved ? halfLevel(character, ability) : levelOf(character, ability));
}

export const D20_CAREER: Career<D20Sheet> = {
  school: 'points',
  earned: earnedBy,
  rating,
  toll: (soldier) => (soldier.character.hero ? bodyToll(soldier) : pointsToll(soldier)),
};
