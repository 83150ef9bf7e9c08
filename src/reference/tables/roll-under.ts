import { attributeOf, maximumDamage } from '../../battle/damage.ts';
import { modifiers, total } from '../../dice/modifier.ts';
import { oddsOf } from '../../dice/odds.ts';
import { upTo } from '../../numbers/range.ts';
import type { Character } from '../../roster/character.ts';
import { type GunId, isExplosive, WEAPON_IDS } from '../../roster/weapons.ts';
import { MELEE_DAMAGE } from '../../rulesets/2d6/brawling.ts';
import { skillNumber, speedOf } from '../../rulesets/2d6/numbers.ts';
import { KNIFE_BAND, STRENGTH_KEPT } from '../../rulesets/2d6/ranged.ts';
import { DIFFICULTY, plainCheck, skillRoll } from '../../rulesets/2d6/rules/check.ts';
import { damageName, strengthBonus } from '../../rulesets/2d6/rules/damage.ts';
import { gunneryRoll } from '../../rulesets/2d6/rules/dogfight.ts';
import { coverModifier, grenadeDamage, gunDamage } from '../../rulesets/2d6/rules/gear.ts';
import { injuryPenalty, WORST_PENALTY } from '../../rulesets/2d6/rules/injury.ts';
import { rollUnderSheet } from '../../rulesets/2d6/sheet.ts';
import { idAsLabel } from '../../words/phrases.ts';
import { outcomeOn, pieceOf, soldierWith } from '../specimens.ts';
import { across, BLANK, chance, modifier, span, type Table, table } from '../table.ts';
import { LEVELS } from './characters.ts';
import { WEAPON } from './gear.ts';

const SOLDIERS = [false, true].flatMap((hero) =>
  LEVELS.map((physique) => soldierWith({ physique }, hero)),
);

/** The Strength that adds nothing. */
const PLAIN_STRENGTH = -strengthBonus(0);

function speedWith(id: GunId): number {
  const character = { ...soldierWith({}), weapons: [{ id, rounds: 1, mods: [] }] };
  return speedOf(pieceOf(character, rollUnderSheet(character)));
}

const SAMPLE_GUNS = { dice: 3, modifiers: modifiers({ guns: 2 }) };

/** The damage of a Gunnery roll of 7 that passes by so much, and whose damage dice all show 3. */
function gunneryAt(pass: number): number {
  const input = { number: 7 + pass, damage: SAMPLE_GUNS, sets: 1 };
  return outcomeOn(gunneryRoll, input, 3, 4, 3, 3, 3).damage;
}

const PASSES = upTo(1, 10);
const GUNNERY = [...new Set(PASSES.map(gunneryAt))];

export const ROLL_UNDER_TABLES: readonly Table[] = [
  table(
    'U1',
    'P',
    'Chance of success',
    upTo(3, 13),
    ['SN', (number) => number],
    ['Chance', (number) => chance(oddsOf(skillRoll, plainCheck(number)), ({ pass }) => pass > 0)],
  ),
  table(
    'U3',
    'P',
    'Roll-Under difficulty',
    Object.entries(DIFFICULTY),
    ['Task', ([name]) => name],
    ['SN', ([, amount]) => modifier(amount)],
  ),
  table(
    'U9',
    'A',
    'Damage of a blow, before Strength',
    Object.entries(MELEE_DAMAGE),
    ['Weapon', ([blade]) => idAsLabel(blade)],
    ['Damage', ([, [dice, bonus]]) => damageName({ dice, modifiers: modifiers({ bonus }) })],
  ),
  table(
    'U9',
    'A',
    'A thrown knife',
    [...STRENGTH_KEPT.entries()],
    ['Squares', ([band]) => `up to ${(band + 1) * KNIFE_BAND}`],
    ['Strength bonus', ([, share]) => `×${share}`],
  ),
  table(
    'U11',
    'P',
    'Injury penalties, by damage taken',
    SOLDIERS,
    ['Physique', ({ levels, hero }) => `${levels.physique}${hero ? ', hero' : ''}`],
    ...across(
      upTo(1, WORST_PENALTY),
      (penalty) => modifier(-penalty),
      (soldier: Character, penalty) => {
        const most = maximumDamage(soldier);
        return span(upTo(0, most - 1), (damage) => injuryPenalty(damage, most) === penalty);
      },
    ),
    ['Maximum (U10)', maximumDamage],
  ),
  table(
    'U26',
    'P',
    `Gunnery with ${damageName(SAMPLE_GUNS)}`,
    GUNNERY,
    ['Pass', (damage) => span(PASSES, (pass) => gunneryAt(pass) === damage, true)],
    ['Damage', (damage) => (damage === GUNNERY[1] ? 'as rolled' : damage)],
  ),
  table(
    'U31',
    'A',
    'Skill numbers',
    upTo(0, 5),
    ['Quality’s level', (level) => level],
    ...across(
      upTo(0, 5),
      (level) => (level ? `Skill ${level}` : 'Unlearned'),
      (combat: number, melee) => skillNumber(soldierWith({ combat, melee }), 'melee'),
    ),
  ),
  table(
    'U31',
    'A',
    'Attributes',
    upTo(0, 5),
    ['Physique', (level) => level],
    ['Strength, Endurance, Agility', (physique) => attributeOf(soldierWith({ physique }))],
    [
      'Strength bonus',
      (physique) => modifier(strengthBonus(attributeOf(soldierWith({ physique })))),
    ],
  ),
  table(
    'U32',
    'A',
    'Damage and Speed',
    WEAPON_IDS,
    WEAPON,
    [
      'Damage',
      (id) =>
        damageName(isExplosive(id) ? grenadeDamage('none') : gunDamage(id, PLAIN_STRENGTH, 'none')),
    ],
    ['Speed', (id) => (id === 'grenade' ? BLANK : modifier(speedWith(id)))],
  ),
  table(
    'U32',
    'A',
    'Cover, on the attacker’s SN',
    ['partial', 'full'] as const,
    ['Cover', idAsLabel],
    ['Soft', (cover) => modifier(total(coverModifier(cover, true)))],
    ['Hard', (cover) => modifier(total(coverModifier(cover, false)))],
  ),
];
