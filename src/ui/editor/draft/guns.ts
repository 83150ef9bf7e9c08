import { MODIFICATIONS } from '../../../roster/modifications.ts';
import type { GunId } from '../../../roster/weapons.ts';
import { type DraftSoldier, patched, weaponSchema } from './draft.ts';

export type DraftWeapon = DraftSoldier['weapons'][number];

/** A gun with a full magazine and so many packs, as the format counts them. */
export function issued(id: GunId, packs: number): DraftWeapon {
  return weaponSchema.parse({ id, packs });
}

/** Changes a gun, and takes off whatever no longer belongs on it. */
export function refitted(weapon: DraftWeapon, change: Partial<DraftWeapon>): DraftWeapon {
  const next = patched(weapon, change);
  const mods = next.mods.filter((mod) => MODIFICATIONS[mod].fits(next.id));
  const underbarrelRounds = mods.some((mod) => MODIFICATIONS[mod].underbarrel)
    ? next.underbarrelRounds
    : undefined;
  return patched(next, { mods, underbarrelRounds });
}
