import {
  ABILITIES,
  isSkill,
  levelOf,
  qualityOf,
  SKILLS_BY_QUALITY,
} from '../../roster/character.ts';
import { freePoints, LEVEL_COSTS } from '../../rulesets/quality/rules/experience.ts';
import type { School } from './school.ts';

/** Q36. A point lies on its skill until it is spent, on that skill or on its quality (A28). */
export const POINTS: School = {
  rules: { earning: 'Q36', raising: 'Q36' },
  words: { point: 'point', free: 'free point' },
  help: 'A major success earns a point, for that skill or its quality. Each boarding earns 2d6 more, for anything.',
  abilities: ABILITIES,
  award: ({ soldier }, scribe) =>
    scribe.roll(freePoints, null, `${soldier.character.name} learns from the fight.`),
  cost: (character, ability) =>
    LEVEL_COSTS[isSkill(ability) ? 'skill' : 'quality'][levelOf(character, ability)] ?? 0,
  sources({ points }, ability) {
    if (isSkill(ability)) return [ability];
    // The skills with least on them give theirs first, which leaves the one nearest to a level.
    const skills = SKILLS_BY_QUALITY[ability].toSorted(
      (a, b) => (points[a] ?? 0) - (points[b] ?? 0),
    );
    return [ability, ...skills];
  },
  bar: () => null,
  settle(points, ability) {
    if (!isSkill(ability)) return { ...points, [ability]: 0 };
    const quality = qualityOf(ability);
    return { ...points, [ability]: 0, [quality]: (points[quality] ?? 0) + (points[ability] ?? 0) };
  },
};
