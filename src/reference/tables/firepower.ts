import { meanOf, oddsOf } from '../../dice/odds.ts';
import { upTo } from '../../numbers/range.ts';
import { ARMOUR, ARMOUR_IDS } from '../../roster/armour.ts';
import { WEAPON_IDS, type WeaponId } from '../../roster/weapons.ts';
import { prepareCloseCombat } from '../../rulesets/quality/rules/close-combat.ts';
import { behindCover, damage, heavyDamage } from '../../rulesets/quality/rules/damage.ts';
import { COVER_DIE, handBand, rangeDie } from '../../rulesets/quality/rules/fire.ts';
import {
  ARMOUR_DIE,
  isCloseWeapon,
  isHeavy,
  multipliedDie,
  POWER,
  type Power,
} from '../../rulesets/quality/rules/gear.ts';
import { coverDieOf, harmOf } from '../../rulesets/quality/rules/shot.ts';
import { idAsLabel } from '../../words/phrases.ts';
import { across, die, keysOf, span, type Table, table } from '../table.ts';
import { DICE } from './characters.ts';
import { WEAPON } from './gear.ts';

const DISTANCES = upTo(1, 400);

function bandTable(title: string, isClose: boolean): Table {
  return table(
    'Q12',
    'R',
    title,
    DICE,
    ['Combat', die],
    ['Band', (combat) => handBand(combat, isClose)],
    ...across(
      DICE,
      (range) => `Range ${die(range)}`,
      (combat: number, range) =>
        span(DISTANCES, (squares) => rangeDie(squares, handBand(combat, isClose)) === range),
    ),
  );
}

const POSTURES = [
  { name: 'Cover die', inPosition: false, evading: false },
  { name: 'In Position (Q11)', inPosition: true, evading: false },
  { name: 'Evading (Q10)', inPosition: false, evading: true },
];

function meanWounds(id: WeaponId, armour: number): string {
  const harm = harmOf(POWER[id], armour, 'none');
  return meanOf(isHeavy(harm) ? oddsOf(heavyDamage, harm) : oddsOf(damage, harm), Number).toFixed(
    2,
  );
}

/** A die after an open shift, with what the shift has left of an opposing d12. */
function shifted(name: string, own: number, opposing: number): string {
  const lost = DICE.length - 1 - DICE.indexOf(opposing);
  return lost > 0 ? `${die(own)}, ${name} down ${lost}` : die(own);
}

function armourIn(armour: number, cover: keyof typeof COVER_DIE): string {
  const after = behindCover({ armour, impact: 12 }, cover);
  return shifted('impact', after.armour, after.impact);
}

const BLADES = { melee: 'Blade', power: 'Power blade' } as const;

function impactWith(physique: number, blade: keyof typeof BLADES): string {
  const after = prepareCloseCombat({ quality: 0, skill: 0, difficulty: 0 }, physique, 12, blade);
  return shifted('armour', after.impact, after.armour);
}

function firepowerOf(power: Power): string | number {
  if (isHeavy(power)) return `heavy, class ${power.size}`;
  return power.firepowerDie ? die(power.firepowerDie) : power.firepower;
}

export const FIREPOWER_TABLES: readonly Table[] = [
  bandTable('Range bands and dice, in squares: close weapons', true),
  bandTable('Range bands and dice, in squares: other hand weapons', false),
  table(
    'Q13',
    'P',
    'Cover dice',
    keysOf(COVER_DIE),
    ['Cover', idAsLabel],
    ...across(
      POSTURES,
      ({ name }) => name,
      (cover: keyof typeof COVER_DIE, posture) => die(coverDieOf(cover, posture)),
    ),
  ),
  table(
    'Q14',
    'R',
    'Mean wounds from a major success',
    WEAPON_IDS,
    WEAPON,
    ...across(DICE, (armour) => `Armour ${die(armour)}`, meanWounds),
  ),
  table(
    'Q15',
    'P',
    'The armour die behind cover',
    DICE,
    ['Armour', die],
    ...across(['soft', 'hard'] as const, idAsLabel, armourIn),
  ),
  table(
    'Q25',
    'P',
    'The impact die of a blow',
    DICE,
    ['Physique', die],
    ...across(keysOf(BLADES), (blade) => BLADES[blade], impactWith),
  ),
  table(
    'Q37',
    'A',
    'Firepower and impact',
    WEAPON_IDS,
    WEAPON,
    ['Firepower', (id) => firepowerOf(POWER[id])],
    ['Impact', (id) => multipliedDie(POWER[id].impact, POWER[id].multiplier)],
    ['Band (Q12)', (id) => (isCloseWeapon(id) ? 'close' : 'long')],
  ),
  table(
    'Q37',
    'A',
    'Armour dice',
    ARMOUR_IDS,
    ['Armour', (id) => ARMOUR[id].name],
    ['Die', (id) => die(ARMOUR_DIE[id])],
  ),
];
