import type { JSX } from 'preact';
import { paintProfile } from '../../../render/portrait/paint-profile.ts';
import type { ModificationId } from '../../../roster/modifications.ts';
import type { WeaponId } from '../../../roster/weapons.ts';
import { Painting } from '../../parts/painting.tsx';

export function GunPicture({
  id,
  mods = [],
}: {
  readonly id: WeaponId;
  readonly mods?: readonly ModificationId[];
}): JSX.Element {
  return (
    <Painting
      class="gun-picture"
      subject={[id, ...mods].join()}
      paint={(pen, width, height) => paintProfile(pen, [width, height], id, mods)}
    />
  );
}
