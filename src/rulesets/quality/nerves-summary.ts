import { experienceLines } from '../../battle/experience.ts';
import { isFighting, type Soldier } from '../../battle/state.ts';
import { type Label, labels, type Summary } from '../../battle/summary.ts';
import { ABILITIES, NEW_CHARACTER_POINTS, nameOf, pointsOf } from '../../roster/character.ts';
import { moraleLabel, type Nerves } from './nerves.ts';
import { dieOf } from './rules/dice.ts';
import { leadershipOf } from './rules/nerves.ts';

export function nervesSummary(
  soldier: Soldier<Nerves>,
): Pick<Summary, 'suppression' | 'braced' | 'badge'> {
  const { sheet } = soldier;
  return {
    suppression: isFighting(soldier) ? sheet.suppression : 0,
    braced: sheet.inPosition,
    badge: moraleLabel(sheet),
  };
}

export function nervesTags({
  character,
  sheet: { suppression, inPosition },
}: Soldier<Nerves>): Label[] {
  return labels(
    character.hero && { text: 'Hero', tone: 'neutral', rule: 'Q20' },
    suppression > 0 && { text: `Suppressed ${suppression}`, tone: 'suppression', rule: 'Q19' },
    inPosition && { text: 'In Position', tone: 'good', rule: 'Q11' },
  );
}

/** The lines of a sheet that give his dice, what they cost, and what he has earned (Q1 to Q4, Q36). */
export function levelLines(soldier: Soldier<Nerves>): Summary['sheet'] {
  const { character } = soldier;
  const motivation = character.motivation ? `, from ${character.motivation} motivation` : '';
  return [
    { name: 'Leadership', value: `${leadershipOf(character)}${motivation}` },
    ...ABILITIES.filter((ability) => dieOf(character, ability) > 0).map((ability) => ({
      name: nameOf(ability),
      value: `d${dieOf(character, ability)}`,
    })),
    { name: 'Points', value: `${pointsOf(character)} of ${NEW_CHARACTER_POINTS}` },
    ...experienceLines(soldier),
  ];
}
