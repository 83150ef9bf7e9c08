import type { Label, Summary } from '../../battle/ruleset.ts';
import { isFighting, type Soldier } from '../../battle/state.ts';
import { ARMOUR } from '../../roster/armour.ts';
import { type Character, nameOf, QUALITIES, SKILLS } from '../../roster/character.ts';
import { KIT } from '../../roster/kit.ts';
import { WEAPONS } from '../../roster/weapons.ts';
import { heldGun } from '../d20/body.ts';
import { describeHealth } from '../d20/wounds.ts';
import { moraleLabel } from '../quality/nerves.ts';
import { dieOf } from '../quality/rules/dice.ts';
import { leadershipOf } from '../quality/rules/nerves.ts';
import { strengthOf } from './harm.ts';
import type { Sheet } from './sheet.ts';

function tagsOf(soldier: Soldier<Sheet>): Label[] {
  if (!isFighting(soldier)) return [];
  const { suppression, exposed, prone, aim, inPosition } = soldier.sheet;
  const tags: (Label | false)[] = [
    soldier.character.hero && { text: 'Hero', tone: 'neutral', rule: 'Q20' },
    suppression > 0 && { text: `Suppressed ${suppression}`, tone: 'suppression', rule: 'Q19' },
    exposed && { text: 'Exposed', tone: 'light', rule: 'H15' },
    prone && { text: 'Prone', tone: 'neutral', rule: 'H17' },
    aim !== null && { text: 'Aiming', tone: 'good', rule: 'H12' },
    inPosition && { text: 'In Position', tone: 'good', rule: 'Q11' },
  ];
  return tags.filter((tag) => tag !== false);
}

function armsOf(soldier: Soldier<Sheet>): string {
  const gun = heldGun(soldier);
  if (!gun) return 'Unarmed';
  const { name, magazine } = WEAPONS[gun.id];
  return `${name} · ${gun.loaded} / ${magazine}${gun.spare > 0 ? ` +${gun.spare}` : ''}`;
}

function writtenSheet(character: Character, { guns, grenades }: Sheet): Summary['sheet'] {
  const gear = [
    ...guns.slice(1).map(({ id }) => WEAPONS[id].name),
    ...(grenades > 0 ? [`${grenades} × Grenade`] : []),
    ...character.kit.map((id) => KIT[id].name),
  ];
  return [
    { name: 'Armour', value: ARMOUR[character.armour].name },
    ...(gear.length > 0 ? [{ name: 'Also', value: gear.join(', ') }] : []),
    { name: 'Leadership', value: String(leadershipOf(character)) },
    ...[...QUALITIES, ...SKILLS]
      .filter((ability) => dieOf(character, ability) > 0)
      .map((ability) => ({ name: nameOf(ability), value: `d${dieOf(character, ability)}` })),
  ];
}

export function summary(soldier: Soldier<Sheet>): Summary {
  const { sheet } = soldier;
  const worst =
    sheet.mortal !== null
      ? 'mortal'
      : (['severe', 'light'] as const).find((wound) => sheet[wound] > 0);
  return {
    weapon: heldGun(soldier)?.id ?? null,
    suppression: isFighting(soldier) ? sheet.suppression : 0,
    wound: worst ?? null,
    braced: sheet.inPosition,
    stance: sheet.prone ? 'prone' : sheet.exposed ? 'exposed' : 'easy',
    strength: strengthOf(soldier),
    badge: moraleLabel(sheet),
    arms: armsOf(soldier),
    health: describeHealth(soldier),
    tags: tagsOf(soldier),
    sheet: writtenSheet(soldier.character, sheet),
    experience: Object.values(sheet.experience).reduce((sum, points) => sum + points, 0),
  };
}
