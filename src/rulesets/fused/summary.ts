import { gearLines, heldGun } from '../../battle/armed.ts';
import { isFighting, type Soldier } from '../../battle/state.ts';
import type { Summary } from '../../battle/summary.ts';
import { signed } from '../../dice/modifier.ts';
import { bodySummary, bodyTags } from '../d20/body-summary.ts';
import { levelLines, nervesSummary, nervesTags } from '../quality/nerves-summary.ts';
import { dieOf } from '../quality/rules/dice.ts';
import { leadershipOf } from '../quality/rules/nerves.ts';
import { rangedSkill } from './attacks.ts';
import type { Sheet } from './sheet.ts';

export function summary(soldier: Soldier<Sheet>): Summary {
  const { character, sheet } = soldier;
  const skill = rangedSkill(character, heldGun(soldier)?.id ?? 'grenade');
  return {
    ...bodySummary(soldier),
    ...nervesSummary(soldier),
    stats: [
      { name: 'Skill', value: signed(skill) },
      { name: 'Combat', die: dieOf(character, 'combat') },
      { name: 'Ld', value: String(leadershipOf(character)) },
    ],
    tags: isFighting(soldier) ? [...nervesTags(soldier), ...bodyTags(sheet)] : [],
    sheet: [...gearLines(soldier), ...levelLines(soldier)],
  };
}
