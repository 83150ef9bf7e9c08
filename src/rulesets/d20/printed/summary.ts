import { gearLines, heldGun } from '../../../battle/armed.ts';
import { experienceLines } from '../../../battle/experience.ts';
import { isFighting, type Soldier } from '../../../battle/state.ts';
import type { Label, Summary } from '../../../battle/summary.ts';
import { signed } from '../../../dice/modifier.ts';
import { ARMOUR } from '../../../roster/armour.ts';
import { levelOf, nameOf, qualityOf, SKILLS } from '../../../roster/character.ts';
import { saveBonus } from '../body.ts';
import { bodySummary, bodyTags } from '../body-summary.ts';
import { isBleeding } from '../wounds.ts';
import { PRINTED } from './gunplay.ts';
import { strengthOf } from './injury.ts';
import { type D20Sheet, HALVED_SKILLS, halfLevel, hitPointsOf, pointsLeft } from './sheet.ts';

function pointsSummary(soldier: Soldier<D20Sheet>): Pick<Summary, 'health' | 'wound' | 'track'> {
  const boxes = hitPointsOf(soldier.character);
  const left = pointsLeft(soldier);
  return {
    health: `${left} of ${boxes} hit points`,
    wound: left === boxes ? null : left > boxes / 2 ? 'light' : 'severe',
    track: { name: 'HP lost', rule: 'H20', boxes, filled: boxes - left, notches: [] },
  };
}

export function d20Summary(soldier: Soldier<D20Sheet>): Summary {
  const { character, sheet } = soldier;
  const ranged = PRINTED.rangedSkill(character, heldGun(soldier)?.id ?? 'grenade');
  const rank: Label = { text: character.hero ? 'Hero' : 'Trooper', tone: 'neutral', rule: 'H20' };
  const halves = HALVED_SKILLS.map((skill) => ({
    name: nameOf(skill),
    value: signed(halfLevel(character, skill)),
  }));
  const wholes = SKILLS.filter((skill) => !['combat', 'physique'].includes(qualityOf(skill)))
    .filter((skill) => levelOf(character, skill) > 0)
    .map((skill) => ({ name: nameOf(skill), value: signed(levelOf(character, skill)) }));
  return {
    ...bodySummary(soldier),
    ...(!character.hero && pointsSummary(soldier)),
    strength: strengthOf(soldier),
    suppression: 0,
    braced: false,
    badge: isBleeding(soldier) ? { text: 'Dying', tone: 'mortal', rule: 'H22' } : rank,
    stats: [
      { name: 'Ranged', value: signed(ranged) },
      { name: 'Saves', value: signed(saveBonus(character)) },
      { name: 'Armour', value: signed(ARMOUR[character.armour].wound) },
    ],
    tags: isFighting(soldier) ? bodyTags(sheet) : [],
    sheet: [...gearLines(soldier), ...halves, ...wholes, ...experienceLines(soldier)],
  };
}
