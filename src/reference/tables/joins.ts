import { oddsOf } from '../../dice/odds.ts';
import { upTo } from '../../numbers/range.ts';
import { TASKS } from '../../rulesets/2d6/numbers.ts';
import { DIFFICULTY } from '../../rulesets/2d6/rules/check.ts';
import { DC_BY_DIFFICULTY } from '../../rulesets/d20/printed/checks.ts';
import type { Shield } from '../../rulesets/d20/rules/location.ts';
import { HACKING, TREATING } from '../../rulesets/fused/actions/index.ts';
import { GRAB_DIFFICULTY } from '../../rulesets/fused/momentum.ts';
import { coverDie } from '../../rulesets/fused/rules/nerve.ts';
import { type FusedShot, fire, prepareFire, verdictOf } from '../../rulesets/fused/rules/shot.ts';
import { d4ShiftedUp } from '../../rulesets/quality/rules/dice.ts';
import { idAsLabel } from '../../words/phrases.ts';
import { PLAIN_SHOT } from '../specimens.ts';
import { across, BLANK, chance, die, modifier, type Table, table } from '../table.ts';
import { DICE, DIFFICULTY_COLUMNS, DIFFICULTY_DICE } from './characters.ts';

const COVERS: readonly (readonly [name: string, shield: Shield, soft: boolean])[] = [
  ['None', 'none', false],
  ['Partial', 'partial', false],
  ['Full, soft', 'full', true],
  ['Full, hard', 'full', false],
];

const USUAL_SHOT: FusedShot = {
  ...PLAIN_SHOT,
  skill: 3,
  quality: 8,
  armour: 'vest',
  soft: false,
  inPosition: false,
  nerveOnly: false,
};

type Target = readonly [name: string, how: Partial<FusedShot>];

const TARGETS: readonly Target[] = [
  ['No cover', {}],
  ['Partial cover, exposed', { cover: 'partial' }],
  ['Full cover, exposed', { cover: 'full' }],
  ['Full cover, exposed, aimed at', { cover: 'full', aimed: true }],
  ['Full cover, ducked', { cover: 'full', exposed: false }],
];

const TASK_DICE = {
  'Grab a handhold (F9)': GRAB_DIFFICULTY,
  'Treat, with a medkit': TREATING.medkit,
  'Treat, without one': TREATING.bare,
  'Hack a light exoskeleton': HACKING.light,
  'Hack a heavy exoskeleton': HACKING.heavy,
};

function rollUnderTask(sides: number): string {
  const task = TASKS[sides];
  return task ? `${task}, ${modifier(DIFFICULTY[task])}` : BLANK;
}

/** The tables of the rules that join one game's dice to another's. */
export const JOIN_TABLES: readonly Table[] = [
  table(
    'F4',
    'A',
    'The nerve roll’s range die',
    upTo(0, DICE.length),
    ['Range penalty (H8)', (penalty) => modifier(-penalty)],
    ['Die', (penalty) => (d4ShiftedUp(penalty) ? die(d4ShiftedUp(penalty)) : 'no roll')],
  ),
  table(
    'F4',
    'A',
    'The nerve roll’s cover die',
    COVERS,
    ['Cover', ([name]) => name],
    ['Die', ([, shield, soft]) => die(coverDie(shield, soft, false))],
    ['In Position', ([, shield, soft]) => die(coverDie(shield, soft, true))],
  ),
  table(
    'F5',
    'A',
    `One close rifle shot at a vest, with skill ${USUAL_SHOT.skill} and Combat ${die(USUAL_SHOT.quality)}`,
    TARGETS,
    ['Target', ([name]) => name],
    ...across(
      ['miss', 'suppressed', 'light', 'severe', 'mortal'],
      idAsLabel,
      ([, how]: Target, verdict) =>
        chance(
          oddsOf(fire, prepareFire({ ...USUAL_SHOT, ...how })),
          (harm) => verdictOf(harm) === verdict,
        ),
    ),
  ),
  table(
    'F10',
    'A',
    'The difficulty of each task',
    Object.entries(TASK_DICE),
    ['Task', ([name]) => name],
    ['Die', ([, sides]) => die(sides)],
  ),
  table(
    'A11',
    'A',
    'A console’s difficulty',
    DIFFICULTY_DICE,
    ...DIFFICULTY_COLUMNS,
    ['Hard d20', (sides) => DC_BY_DIFFICULTY[sides] ?? BLANK],
    ['Roll-Under', rollUnderTask],
  ),
];
