import type { ModificationId } from '../../roster/modifications.ts';
import { type Gun, lengthOf, type Part } from './guns.ts';

/** What a modification adds to a gun that ends at `tip`. */
type Fitting = (tip: number) => Part[];

function coils(count: number): Fitting {
  return (tip) =>
    Array.from({ length: count }, (_, coil): Part => {
      const end = tip - 2 - coil * 5.5;
      return [coil % 2 === 0 ? 'copper' : 'lens', end - 4, end, 11];
    });
}

// What hangs under a barrel is drawn beside it, since from straight above it would not show.
// biome-ignore format: one modification a row
const FITTINGS: Readonly<Record<Exclude<ModificationId, 'bayonet'>, Fitting>> = {
  silencer: (tip) => [['dark', tip - 2, tip + 15, 7.5], ['black', tip + 2, tip + 5, 7.5]],
  flashlight: (tip) => [['black', tip - 17, tip - 7, 5, -7], ['lamp', tip - 8, tip - 3, 6.5, -7]],
  'underbarrel-shotgun': (tip) => [['steel', 15, tip - 4, 4.5, 7], ['red', 13, 24, 6, 7]],
  'underbarrel-launcher': (tip) => [['olive', 12, tip - 8, 8, 8], ['black', tip - 11, tip - 7, 9, 8]],
  'em-assist': coils(2),
  'large-em-assist': coils(4),
  recoilless: () => [['black', -8, 3, 5, 8], ['steel', -14, -7, 8, 8]],
};

/** A gun with its modifications. A bayonet is a blade, and is painted as one. */
export function modified(gun: Gun, mods: readonly ModificationId[] = []): Gun {
  const added = mods.flatMap((id) => (id === 'bayonet' ? [] : FITTINGS[id](lengthOf(gun))));
  return { ...gun, parts: [...gun.parts, ...added] };
}
