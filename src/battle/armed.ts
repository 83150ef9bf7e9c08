import { sumOf } from '../numbers/sum.ts';
import { ARMOUR } from '../roster/armour.ts';
import { type Arm, armsOf, describeArm } from '../roster/arms.ts';
import { bestBlade, KIT, type KitId } from '../roster/kit.ts';
import { capacityOf, loadOf, packsOf } from '../roster/load.ts';
import { isExplosive } from '../roster/weapons.ts';
import { counted, dollars } from '../words/amounts.ts';
import type { GearLeft } from './ruleset.ts';
import type { Soldier } from './state.ts';
import type { Summary } from './summary.ts';

/** The part of a sheet that says what he has to fight with. */
export interface Armed<Gun extends Arm = Arm> {
  /** The first is in his hands. */
  readonly guns: readonly Gun[];
  readonly grenades: number;
}

export function heldGun<Gun extends Arm>({ sheet }: Soldier<Armed<Gun>>): Gun | undefined {
  return sheet.guns[0];
}

/** The weapon in his hands, if it is fired at a soldier and not at a square. */
export function directGun<Gun extends Arm>(soldier: Soldier<Armed<Gun>>): Gun | undefined {
  const gun = heldGun(soldier);
  return gun && !isExplosive(gun.id) ? gun : undefined;
}

/** For a ruleset that counts no ammunition: only his grenades run out. */
export function grenadesLeft({ character, sheet }: Soldier<Armed>): GearLeft {
  return { weapons: character.weapons, grenades: sheet.grenades };
}

/** What he holds, as a summary gives it. */
export function armsSummary(
  soldier: Soldier<Armed>,
  kit: readonly KitId[] = soldier.character.kit,
): Pick<Summary, 'weapon' | 'mods' | 'blade' | 'arms'> {
  const gun = heldGun(soldier);
  const blade = bestBlade(kit, gun) ?? null;
  const bare = blade && blade !== 'bayonet' ? KIT[blade].name : 'Unarmed';
  return { weapon: gun?.id ?? null, mods: gun?.mods ?? [], blade, arms: gun?.name ?? bare };
}

/** The lines of a sheet that list his gear, and what it weighs and costs (H3 to H5). */
export function gearLines(
  { character, sheet }: Soldier<Armed>,
  kit: readonly KitId[] = character.kit,
): Summary['sheet'] {
  const gear = [
    ...sheet.guns.map(describeArm),
    ...(sheet.grenades > 0 ? [`${sheet.grenades} × Grenade`] : []),
    ...kit.map((id) => KIT[id].name),
  ];
  const { slots, price } = loadOf(character);
  const packs = sumOf(armsOf(character), packsOf);
  const ammunition = packs > 0 ? `, with ${counted(packs, 'pack')} of ammunition` : '';
  return [
    { name: 'Armour', value: ARMOUR[character.armour].name },
    ...(gear.length > 0 ? [{ name: 'Gear', value: gear.join(', ') }] : []),
    {
      name: 'Load',
      value: `${slots} of ${capacityOf(character)} slots${ammunition}; ${dollars(price)}`,
    },
  ];
}
