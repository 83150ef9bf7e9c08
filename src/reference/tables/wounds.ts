import { modifiers } from '../../dice/modifier.ts';
import { upTo } from '../../numbers/range.ts';
import { capacityOf } from '../../roster/load.ts';
import { REFLEX_DC } from '../../rulesets/d20/blast.ts';
import { freshBody, saveBonus, woundPenalty } from '../../rulesets/d20/body.ts';
import { HACKING_DC, TREATING } from '../../rulesets/d20/index.ts';
import { halfLevel, hitPointsOf } from '../../rulesets/d20/printed/sheet.ts';
import { HIT_DC } from '../../rulesets/d20/rules/check.ts';
import { location, PARTS, UNGUARDED } from '../../rulesets/d20/rules/location.ts';
import { THROW_DC } from '../../rulesets/d20/rules/throw.ts';
import { MELEE_WOUND, severity, WOUND_FROM } from '../../rulesets/d20/rules/wound.ts';
import { BEARABLE_PENALTY, CONSCIOUS_DC, SURVIVAL_DC } from '../../rulesets/d20/wounds.ts';
import { idAsLabel } from '../../words/phrases.ts';
import { outcomeOn, soldierWith } from '../specimens.ts';
import { across, keysOf, modifier, span, type Table, table } from '../table.ts';

const CHECKS = {
  'Hit with an attack (H7)': HIT_DC,
  'Land a thrown grenade (H13)': THROW_DC,
  'Dive clear of a blast (H14)': REFLEX_DC,
  'Stay conscious (H21)': CONSCIOUS_DC,
  'Survive a mortal wound (H22)': SURVIVAL_DC,
  'Treat a mortal wound (H22)': TREATING.dc,
  'Hack an exoskeleton (H25)': HACKING_DC,
};

function penaltyFor(light: number, severe: number): string {
  const penalty = woundPenalty({ ...freshBody(soldierWith({})), light, severe });
  return `${modifier(-penalty)}${penalty > BEARABLE_PENALTY ? ', save' : ''}`;
}

export const WOUND_TABLES: readonly Table[] = [
  table(
    'H5',
    'A',
    'A Hard d20 sheet, by level',
    upTo(0, 5),
    ['Level', (level) => level],
    ['Ranged skill', (level) => modifier(halfLevel(soldierWith({ melee: level }), 'melee'))],
    ['Con and Reflex', (physique) => modifier(saveBonus(soldierWith({ physique })))],
    ['Slots', (physique) => capacityOf(soldierWith({ physique }))],
    ['Hit points (H20)', (physique) => hitPointsOf(soldierWith({ physique }))],
  ),
  table(
    'H5',
    'A',
    'What each d20 roll needs',
    Object.entries(CHECKS),
    ['To', ([name]) => name],
    ['Needs', ([, needed]) => needed],
  ),
  table(
    'H19',
    'P',
    'Hit locations',
    keysOf(PARTS),
    ['Part', idAsLabel],
    [
      'd20',
      (part) =>
        span(
          upTo(1, 20),
          (face) => outcomeOn(location, { guard: UNGUARDED, shift: 0 }, face) === part,
        ),
    ],
    ['Wound', (part) => modifier(PARTS[part].wound)],
  ),
  table(
    'H20',
    'P',
    'Wound bands',
    keysOf(WOUND_FROM),
    ['Wound', idAsLabel],
    [
      'Severity',
      (wound) =>
        span(
          upTo(0, 20),
          (sum) => outcomeOn(severity, modifiers({ rest: sum - 1 }), 1) === wound,
          true,
        ),
    ],
  ),
  table(
    'H21',
    'P',
    'Penalty by wounds, and when he must save',
    upTo(0, 6),
    ['Light wounds', (light) => light],
    ...across(upTo(0, 2), (severe) => `${severe} severe`, penaltyFor),
  ),
  table(
    'H24',
    'A',
    'Melee weapons',
    keysOf(MELEE_WOUND),
    ['Weapon', idAsLabel],
    ['Wound', (blade) => modifier(MELEE_WOUND[blade])],
  ),
];
