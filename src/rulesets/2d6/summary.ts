import { meleeSkill } from '../../battle/actions/melee.ts';
import { armsSummary, gearLines, heldGun } from '../../battle/armed.ts';
import { attributeOf, maximumDamage } from '../../battle/damage.ts';
import { experienceLines } from '../../battle/experience.ts';
import { isFighting } from '../../battle/state.ts';
import { labels, type Summary } from '../../battle/summary.ts';
import { signed } from '../../dice/modifier.ts';
import { levelOf, nameOf, SKILLS, weaponSkill } from '../../roster/character.ts';
import { strengthOf } from './injuries.ts';
import { itemOf } from './mishaps.ts';
import { checkOf, DODGE, penaltyOf, skillNumber, speedOf, TOXIN_PENALTY } from './numbers.ts';
import { gunDamageName } from './ranged.ts';
import { targetOf } from './rules/check.ts';
import { injuryPenalty, WORST_PENALTY } from './rules/injury.ts';
import { bladeOf, type Fighter } from './sheet.ts';

export function rollUnderSummary(fighter: Fighter): Summary {
  const { character, sheet } = fighter;
  const gun = heldGun(fighter);
  const boxes = maximumDamage(character);
  const penalty = penaltyOf(fighter);
  const skill = gun ? weaponSkill(gun.id) : meleeSkill(bladeOf(fighter) ?? 'unarmed');
  const counts = Array.from({ length: boxes }, (_, count) => count);
  return {
    ...armsSummary(fighter, sheet.kit),
    ...(gun && { ammunition: gunDamageName(fighter, gun.id) }),
    suppression: 0,
    braced: false,
    wound:
      sheet.damage === 0
        ? null
        : sheet.damage >= boxes
          ? 'mortal'
          : penalty < 3
            ? 'light'
            : 'severe',
    stance: fighter.flashed ? 'exposed' : 'easy',
    strength: strengthOf(fighter),
    badge: {
      text: { dodge: 'Dodges', parry: 'Parries', stand: 'Stands' }[sheet.guard],
      tone: 'neutral',
      rule: 'U7',
    },
    health:
      sheet.damage === 0
        ? 'unhurt'
        : `${sheet.damage} of ${boxes} damage${penalty > 0 ? ` (−${penalty})` : ''}`,
    track: {
      name: 'Damage',
      rule: 'U11',
      boxes,
      filled: Math.min(boxes, sheet.damage),
      notches: counts.filter(
        (count) => count > 0 && injuryPenalty(count, boxes) > injuryPenalty(count - 1, boxes),
      ),
    },
    stats: [
      { name: 'SN', value: String(targetOf(checkOf(fighter, skill))) },
      { name: 'Dodge', value: String(targetOf(checkOf(fighter, DODGE))) },
      { name: 'Speed', value: signed(speedOf(fighter)) },
    ],
    tags: isFighting(fighter)
      ? labels(
          character.hero && { text: 'Hero', tone: 'neutral', rule: 'U10' },
          sheet.offBalance !== null && { text: 'Off balance', tone: 'suppression', rule: 'U8' },
          sheet.sickened && { text: `Sickened −${TOXIN_PENALTY}`, tone: 'light', rule: 'U17' },
          penalty === WORST_PENALTY && { text: 'Barely conscious', tone: 'severe', rule: 'U13' },
        )
      : [],
    sheet: [
      ...gearLines(fighter, sheet.kit),
      { name: 'Strength, Endurance, Agility', value: String(attributeOf(character)) },
      { name: 'Maximum damage', value: String(boxes) },
      ...SKILLS.filter((each) => each === DODGE || levelOf(character, each) > 0).map((each) => ({
        name: each === DODGE ? 'Dodge' : nameOf(each),
        value: `SN ${skillNumber(character, each)}, level ${levelOf(character, each)}`,
      })),
      ...experienceLines(fighter, 'Ticks'),
    ],
    dropped: sheet.mislaid.map((each) => ({ at: each.at, item: itemOf(each) })),
  };
}
