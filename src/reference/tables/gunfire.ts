import { increments } from '../../battle/ballistics.ts';
import { bearing } from '../../battle/scatter.ts';
import { listModifiers, modifiers } from '../../dice/modifier.ts';
import { oddsOf } from '../../dice/odds.ts';
import { BEARINGS, COMPASS, same } from '../../grid/square.ts';
import { upTo } from '../../numbers/range.ts';
import { takesBipod, WEAPON_IDS, WEAPONS, type WeaponId } from '../../roster/weapons.ts';
import { HIT_DC, showNeeded, toHit } from '../../rulesets/d20/rules/check.ts';
import { type Guard, PARTS, shieldOf } from '../../rulesets/d20/rules/location.ts';
import { prepareShot, ROUNDS_FIRED, recoilOf } from '../../rulesets/d20/rules/shot.ts';
import { idAsLabel } from '../../words/phrases.ts';
import { outcomeOn, PLAIN_SHOT } from '../specimens.ts';
import {
  across,
  BLANK,
  chance,
  keysOf,
  modifier,
  span,
  type Table,
  table,
  yesOrNo,
} from '../table.ts';
import { WEAPON } from './gear.ts';

const DISTANCES = upTo(1, 200);

function rangeTable(title: string, zeroG: boolean): Table {
  return table(
    'H8',
    'P',
    title,
    WEAPON_IDS,
    WEAPON,
    ...across(
      upTo(0, 4),
      (penalty) => modifier(-penalty),
      (weapon: WeaponId, penalty) =>
        span(DISTANCES, (squares) => increments({ weapon, squares, zeroG }) === penalty),
    ),
  );
}

function bearingOn(face: number): string {
  const way = outcomeOn(bearing, null, face);
  return BEARINGS[COMPASS.findIndex((each) => same(each, way))] ?? BLANK;
}

const GUARDS: readonly (Guard & { readonly name: string })[] = [
  { name: 'Full, ducked', shield: 'full', exposed: false },
  { name: 'Full, exposed', shield: 'full', exposed: true },
  { name: 'Partial, ducked', shield: 'partial', exposed: false },
  { name: 'Partial, exposed', shield: 'partial', exposed: true },
];

const SHIELDINGS = { none: 'hit', partial: 'roll a d6', full: 'stopped' } as const;

export const GUNFIRE_TABLES: readonly Table[] = [
  table(
    'H7',
    'A',
    'Chance to hit',
    upTo(-6, 6).reverse(),
    ['Skill and modifiers', modifier],
    ['Hits on', (sum) => showNeeded(HIT_DC, modifiers({ sum }))],
    ['Chance', (sum) => chance(oddsOf(toHit, modifiers({ sum })), Boolean)],
  ),
  rangeTable('Squares at each range penalty', false),
  rangeTable('Squares at each range penalty, in zero g', true),
  table(
    'H9',
    'P',
    `Fire modes, with Recoil ${WEAPONS[PLAIN_SHOT.weapon].recoil}`,
    keysOf(ROUNDS_FIRED),
    ['Mode', idAsLabel],
    ['Rounds', (mode) => ROUNDS_FIRED[mode]],
    ['To hit', (mode) => listModifiers(prepareShot({ ...PLAIN_SHOT, mode }).toHit) || BLANK],
    [
      'To wound',
      (mode) =>
        listModifiers(
          prepareShot({ ...PLAIN_SHOT, mode }).wound.filter(({ name }) => name === mode),
        ) || BLANK,
    ],
  ),
  table(
    'H13',
    'R',
    'Direction of scatter',
    upTo(1, COMPASS.length),
    [`d${COMPASS.length}`, (face) => face],
    ['Direction', bearingOn],
  ),
  table(
    'H16',
    'R',
    'A hit behind cover',
    GUARDS,
    ['Cover', ({ name }) => name],
    ...across(keysOf(PARTS), idAsLabel, (guard: Guard, part) => SHIELDINGS[shieldOf(guard, part)]),
  ),
  table(
    'H17',
    'P',
    'Recoil, standing and prone',
    WEAPON_IDS.filter((id) => id !== 'grenade' && WEAPONS[id].recoil > 0),
    WEAPON,
    ['Bipod', (id) => yesOrNo(takesBipod(id))],
    ...across(
      [false, true],
      (prone) => (prone ? 'Prone' : 'Standing'),
      (weapon: WeaponId, prone) => recoilOf({ weapon, prone, em: false }),
    ),
  ),
];
