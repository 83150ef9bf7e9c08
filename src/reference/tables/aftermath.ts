import { maximumDamage, pointsForSteps } from '../../battle/damage.ts';
import { CARE_NAMES, CARES } from '../../campaign/health/health.ts';
import { REVIVING_BONUS } from '../../campaign/health/procedures.ts';
import { DAILY_HEALING } from '../../campaign/health/recovery.ts';
import { AWARDS } from '../../campaign/schools/ticks.ts';
import { upTo } from '../../numbers/range.ts';
import { type Character, HIGHEST_LEVEL, nameOf } from '../../roster/character.ts';
import { PENALTY_STEPS, SEVERE_PENALTY } from '../../rulesets/d20/body.ts';
import { hitPointsOf } from '../../rulesets/d20/printed/sheet.ts';
import {
  AFTEREFFECT_IDS,
  AFTEREFFECTS,
  type Aftereffect,
  aftereffect,
  SERIOUSNESS,
} from '../../rulesets/d20/rules/aftereffect.ts';
import { woundsToKill } from '../../rulesets/quality/printed/sheet.ts';
import { LEVEL_COSTS } from '../../rulesets/quality/rules/experience.ts';
import { outcomeOn, soldierWith } from '../specimens.ts';
import { across, BLANK, type Column, keysOf, modifier, span, type Table, table } from '../table.ts';

function effectOf({ days, lowers }: Aftereffect): string {
  if (days > 0) return `nothing heals for ${days} days`;
  return lowers.length > 0 ? `a level of ${lowers.map(nameOf).join(', ')}` : 'none';
}

function worth(
  heading: string,
  steps: number,
  all: (soldier: Character) => number,
): Column<Character> {
  return [heading, (soldier) => pointsForSteps(soldier, steps, all(soldier))];
}

const AWARD_NAMES: Readonly<Record<keyof typeof AWARDS, string>> = {
  objective: 'Winning the battle',
  further: 'Each switch worked at a console, and each objective advanced besides the first',
  close: 'Both sides losing half their soldiers, or his striking a blow in melee',
};

export const AFTERMATH_TABLES: readonly Table[] = [
  table(
    'H23',
    'A',
    'Lasting injuries',
    AFTEREFFECT_IDS,
    ['Result', (id) => AFTEREFFECTS[id].name],
    ...across(
      keysOf(SERIOUSNESS),
      (wound) => `d20, ${wound}`,
      (id: (typeof AFTEREFFECT_IDS)[number], wound) =>
        span(upTo(1, 20), (face) => outcomeOn(aftereffect, { wound }, face) === id),
    ),
    ['Cost', (id) => effectOf(AFTEREFFECTS[id])],
  ),
  table(
    'Q36',
    'P',
    'Experience for a new level',
    upTo(1, HIGHEST_LEVEL),
    ['Level', (level) => level],
    ['Skill', (level) => LEVEL_COSTS.skill[level - 1] ?? BLANK],
    ['Quality', (level) => LEVEL_COSTS.quality[level - 1] ?? BLANK],
  ),
  table(
    'U16',
    'P',
    'Damage healed in a day',
    CARES,
    ['Care', (care) => CARE_NAMES[care]],
    ['Points', (care) => DAILY_HEALING[care]],
  ),
  table(
    'U19',
    'A',
    'Awards',
    keysOf(AWARDS),
    ['For', (award) => AWARD_NAMES[award]],
    ['Points', (award) => AWARDS[award]],
  ),
  table(
    'A23',
    'A',
    'Wounds as points of damage',
    upTo(1, HIGHEST_LEVEL).map((physique) => soldierWith({ physique })),
    ['Physique', ({ levels }) => levels.physique ?? 0],
    ['Maximum', maximumDamage],
    worth('Light wound', 1, () => PENALTY_STEPS),
    worth('Severe wound', SEVERE_PENALTY, () => PENALTY_STEPS),
    worth('Hit point', 1, hitPointsOf),
    worth('Quality Dice wound', 1, woundsToKill),
  ),
  table(
    'A26',
    'A',
    'What care adds to reviving',
    CARES.filter((care) => care !== 'hospital'),
    ['Care', (care) => CARE_NAMES[care]],
    ['SN', (care) => modifier(REVIVING_BONUS[care])],
  ),
];
