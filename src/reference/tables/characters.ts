import { oddsOf } from '../../dice/odds.ts';
import { upTo } from '../../numbers/range.ts';
import {
  HIGHEST_LEVEL,
  nameOf,
  pointsOf,
  QUALITIES,
  SKILLS_BY_QUALITY,
} from '../../roster/character.ts';
import { moraleLabel, STEADY_NERVES } from '../../rulesets/quality/nerves.ts';
import { lethalWounds } from '../../rulesets/quality/rules/damage.ts';
import { DIE_BY_LEVEL, dieOf, physiqueDie } from '../../rulesets/quality/rules/dice.ts';
import { leadershipOf, MOST_SUPPRESSION, rally } from '../../rulesets/quality/rules/nerves.ts';
import { task } from '../../rulesets/quality/rules/task.ts';
import { countedOrNo } from '../../words/amounts.ts';
import { capitalised } from '../../words/phrases.ts';
import { outcomeOn, soldierWith } from '../specimens.ts';
import { across, BLANK, type Column, chance, die, span, type Table, table } from '../table.ts';

const LEVEL_NAMES = [
  'Untrained',
  'Hopeless',
  'Poor',
  'Competent',
  'Expert',
  'Master',
  'Phenomenal',
];
const DIFFICULTY_NAMES = ['Very easy', 'Easy', 'Average', 'Difficult', 'Very difficult'];

/** The levels that a character can buy, and their dice. */
export const LEVELS = upTo(1, HIGHEST_LEVEL);
export const DICE = DIE_BY_LEVEL.slice(1, LEVELS.length + 1);

export const DIFFICULTY_DICE = DIE_BY_LEVEL.slice(1);
export const DIFFICULTY_COLUMNS: readonly Column<number>[] = [
  ['Difficulty', (sides) => DIFFICULTY_NAMES[DIFFICULTY_DICE.indexOf(sides)] ?? 'Impossible'],
  ['Die', die],
];

const LEADERSHIPS = upTo(1, 3);

function physiqueWith(physique: number, wounds: number): string {
  const soldier = soldierWith({ physique });
  if (wounds >= lethalWounds(dieOf(soldier, 'physique'))) return 'dead';
  return die(physiqueDie(soldier, wounds));
}

export const CHARACTER_TABLES: readonly Table[] = [
  table(
    'Q1',
    'P',
    'Levels and dice',
    [...DIE_BY_LEVEL.entries()],
    ['Level', ([level]) => level],
    ['Name', ([level]) => LEVEL_NAMES[level] ?? BLANK],
    ['Die', ([, sides]) => die(sides)],
  ),
  table(
    'Q2',
    'P',
    'Points for a level',
    LEVELS,
    ['Level', (level) => level],
    ['Skill', (melee) => pointsOf(soldierWith({ melee }))],
    ['Quality', (combat) => pointsOf(soldierWith({ combat }))],
  ),
  table(
    'Q3',
    'P',
    'Qualities and skills',
    QUALITIES,
    ['Quality', nameOf],
    ['Skills', (quality) => SKILLS_BY_QUALITY[quality].map(nameOf).join(', ')],
  ),
  table(
    'Q4',
    'P',
    'Leadership',
    LEADERSHIPS,
    ['Leadership', (leadership) => leadership],
    [
      'Summed levels',
      (leadership) =>
        span(upTo(0, 20), (melee) => leadershipOf(soldierWith({ melee })) === leadership),
    ],
  ),
  table(
    'Q6',
    'P',
    'Difficulty dice, and the chance of any success',
    DIFFICULTY_DICE,
    ...DIFFICULTY_COLUMNS,
    ...across(
      DICE,
      (sides) => `Two ${die(sides)}`,
      (difficulty: number, sides) =>
        chance(
          oddsOf(task, { quality: sides, skill: sides, difficulty }),
          (result) => result === 'minor' || result === 'major',
        ),
    ),
  ),
  table(
    'Q17',
    'P',
    'The Physique die, by wounds',
    LEVELS,
    ['Physique', (physique) => physiqueWith(physique, 0)],
    ...across([2, 4, 6, 8, 10, 12], (wounds) => `${wounds} wounds`, physiqueWith),
  ),
  table(
    'Q18',
    'P',
    'Morale',
    upTo(0, MOST_SUPPRESSION),
    ['Suppressions', (suppression) => suppression],
    ...across(
      upTo(0, 2),
      (lost) => capitalised(`${countedOrNo(lost, 'level')} lost`),
      (suppression: number, moraleLost) =>
        moraleLabel({ ...STEADY_NERVES, suppression, moraleLost }).text,
    ),
  ),
  table(
    'Q21',
    'P',
    'The Combat roll that rallies',
    LEADERSHIPS,
    ['Leadership', (leadership) => leadership],
    ...across(
      upTo(0, MOST_SUPPRESSION),
      (removed) => `Removes ${removed}`,
      (leadership: number, removed) =>
        span(
          upTo(1, 12),
          (face) => outcomeOn(rally, { quality: 12, leadership }, face) === removed,
          true,
        ),
    ),
  ),
];
