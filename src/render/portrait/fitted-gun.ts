import type { ModificationId } from '../../roster/modifications.ts';
import type { WeaponId } from '../../roster/weapons.ts';
import { type Box, boxAround } from '../geometry.ts';
import { barrel, block, type Piece, shape, slots, wire } from './gun-parts.ts';
import { PROFILES, type Profile } from './gun-profiles.ts';

/** `size` is 1 on a rifle, and less on a pistol. */
type Fitting = (host: Profile, size: number) => Piece[];

const RIFLE_MUZZLE = 45;

function coils(count: number): Fitting {
  return ({ muzzle }, size) =>
    Array.from({ length: count * 2 - 1 }, (_, index) => {
      const end = muzzle - (4 + index * 2.2) * size;
      const isCoil = index % 2 === 0;
      return barrel(isCoil ? 'copper' : 'lens', end - 2.2 * size, end, (isCoil ? 8 : 5.6) * size);
    });
}

// biome-ignore format: one modification a paragraph
const FITTINGS: Readonly<Record<ModificationId, Fitting>> = {
  silencer: ({ muzzle }, size) => [barrel('black', muzzle - 1, muzzle + 19 * size, 5.4 * size),
    ...slots(muzzle + 2 * size, muzzle + 6 * size, 3, -2 * size, 2 * size)],
  flashlight: ({ muzzle, belly }, size) => {
    const [end, y] = [muzzle * 0.8, belly + 1.4 * size];
    return [barrel('black', end - 9 * size, end, 3.2 * size, y), barrel('lamp', end, end + 2 * size, 4.2 * size, y)];
  },
  bayonet: ({ muzzle }) => [block('wood', muzzle - 10, muzzle - 1, 2.6, 5.2),
    shape('white', muzzle, 2.4, muzzle + 22, 2.4, muzzle + 16, 5.8, muzzle, 5.8), block('brass', muzzle - 1.4, muzzle, 1, 7.4)],
  'underbarrel-shotgun': ({ muzzle, belly }) => [barrel('steel', 26, muzzle - 2, 2.8, belly + 2.4),
    block('blued', 15, 28, belly, belly + 5), block('red', 19, 25, belly + 5, belly + 11)],
  'underbarrel-launcher': ({ muzzle, belly }) => [wire('blued', 15, belly + 4, 15, belly + 9, 20, belly + 9, 20, belly + 4),
    block('olive', 15, muzzle - 7, belly, belly + 6.4), ...slots(22, muzzle - 11, 4, belly + 1.4, belly + 5),
    block('black', muzzle - 8, muzzle - 5.6, belly - 0.3, belly + 6.8)],
  'em-assist': coils(2),
  'large-em-assist': coils(4),
  recoilless: (_, size) => [wire('steel', 6 * size, -2, 2 * size, -7 * size, -12 * size, -7 * size),
    shape('copper', -10 * size, -8 * size, -18 * size, -10.4 * size, -18 * size, -3.6 * size, -10 * size, -6 * size)],
};

/** The pieces of a gun and of all that is fitted to it, furthest first. */
export function piecesOf(id: WeaponId, mods: readonly ModificationId[]): Piece[] {
  const host = PROFILES[id];
  const size = Math.min(1, Math.sqrt(host.muzzle / RIFLE_MUZZLE));
  return [...host.pieces, ...mods.flatMap((mod) => FITTINGS[mod](host, size))];
}

export function boundsOf(pieces: readonly Piece[]): Box {
  const corners = pieces.flatMap((piece) => piece.corners.map(([x, y]) => ({ x, y })));
  return boxAround(corners, 0);
}
