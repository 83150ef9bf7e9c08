import type { WeaponId } from '../../roster/weapons.ts';
import {
  barrel,
  belt,
  bipod,
  block,
  fullStock,
  grip,
  magazine,
  moved,
  type Piece,
  round,
  scope,
  shape,
  slots,
  stock,
  trigger,
  wire,
} from './gun-parts.ts';

/** A weapon from the side, in the colours that it has on the board. */
export interface Profile {
  readonly muzzle: number;
  /** The underside of its fore-end, where things are hung. */
  readonly belly: number;
  /** Furthest first. */
  readonly pieces: readonly Piece[];
}

function profile(muzzle: number, belly: number, ...pieces: (Piece | readonly Piece[])[]): Profile {
  return { muzzle, belly, pieces: pieces.flat() };
}

// biome-ignore format: one weapon a paragraph
export const PROFILES: Readonly<Record<WeaponId, Profile>> = {
  'light-pistol': profile(10, 2.6, grip('black', 2.4), barrel('blued', 8, 10, 1.3),
    shape('black', -7.6, 1, 8.4, 1, 8.4, 2.6, -6.4, 2.8), block('black', -6.4, -5.4, -2.3, 0), block('black', 7.4, 8.2, -2.2, 0),
    shape('steel', -7, -1.5, 9, -1.5, 9, 0.4, 8.4, 1.3, -7.4, 1.3), slots(-6.2, -3.6, 4, -0.9, 0.8), slots(0, 2.8, 1, -1.1, 0)),
  'heavy-pistol': profile(16, 3.4, grip('black', 3.2), shape('blued', -8.6, 1, 14, 1, 13, 3.4, -6.4, 3.6),
    shape('black', -9.4, -2.6, -7, -1, -7, 1, -8, 0), block('black', -6.6, -5.2, -3.4, 0), shape('black', 13, -2, 14.6, -3.4, 15.2, -2),
    shape('blued', -7, -2.4, 16, -2.4, 16, 1.8, -7.8, 1.8), block('steel', 2, 16, -2.4, -0.3), slots(-6.4, -2, 5, -1.6, 1.1), slots(11.4, 15, 3, -2, -0.9)),
  revolver: profile(20, 2.4, trigger(3.8), shape('blued', -7, -3, -4, -1.4, -4, 1, -5, -0.6),
    shape('red', 17, -1, 19, -2.6, 19.6, -1), barrel('blued', 5, 15, 1.5, 1.7), barrel('steel', 4, 20, 2.3),
    shape('steel', -2.6, -1.9, 5.6, -1.9, 5.6, 3, 4, 4.6, -3, 4.6, -6.4, 3.4, -5, 1),
    shape('wood', -6.2, 2.4, -2.6, 4.2, -3.8, 7.6, -3.8, 12.6, -9.4, 12.4, -9, 7), block('blued', -1.6, 4.4, -1.1, 3.5),
    slots(1, 4.5, 1, -0.4, 0.3), slots(1, 4.5, 1, 2, 2.7), round('brass', -6.2, 7.6, 0.7)),
  'dart-gun': profile(21, 2.6, grip('blued', 2.4), barrel('steel', 8, 21, 1.2), barrel('blued', 4, 13, 2.2, 2.2),
    block('green', -3, 5, -4.6, -1.6), block('steel', -4.2, -3, -4.9, -1.6), block('steel', 5, 6.2, -4.9, -1.6),
    shape('white', -8, -0.6, -6, -2, 9, -2, 11, -0.8, 11, 1, 6, 2.8, -7, 2.8), slots(3, 8, 3, -0.6, 0.8)),
  'laser-pistol': profile(16, 3, grip('black', 2.8), barrel('blued', 10, 14.6, 4), barrel('beam', 14.6, 16, 2.8),
    block('blued', -4, 6, -4.2, -2), slots(-3.4, 5.4, 6, -4.1, -3),
    shape('white', -9, 0, -6.6, -2.9, 10, -2.9, 12.4, -1.4, 12.4, 1.6, 8, 3.2, -7.4, 3.2), block('beam', -3, 9, -0.6, 0.6)),
  grenade: profile(6, 6, block('blued', -1.8, 1.8, -8.6, -4), round('olive', 0, 1, 5.4, 6.4), block('brass', -4.9, 4.9, -2.2, -1.2),
    slots(-3, 3, 4, 0.4, 2.2), slots(-3, 3, 4, 3.2, 5), shape('steel', -2, -9.4, 3, -9.4, 6.4, -4, 7.2, 3, 6.2, 3, 5.2, -3.4, 2.2, -7.8, -2, -7.8),
    wire('steel', -1.6, -7, -3.4, -8.4, -5.4, -7.6, -5.8, -5.6, -4.2, -4.4, -2.4, -5.2, -1.6, -7)),
  smg: profile(30, 3.4, wire('steel', -9, -1, -24, -1, -24, 8, -22, 8, -9, 2), grip('black', 3), magazine('steel', 8, 3.8, 20, 2.5),
    barrel('steel', 22, 30, 2.2), block('black', 21, 23, -6, 0), block('black', -8, -5, -5.4, 0), barrel('blued', -10, 24, 6.4),
    shape('black', 14, -0.6, 24, -0.6, 24, 3.4, 14, 4.6), slots(15.4, 23, 4, 0.8, 2.6), slots(2, 8.3, 1, -1.8, 0)),
  pdw: profile(23, 5, barrel('steel', 16, 23, 2.4), shape('black', 3, -4, 5, -9.6, 14, -9.6, 16, -4), slots(6.6, 12.6, 1, -7.6, -5.6),
    shape('tan', -26, -3, 17, -3, 17, 6, 14, 12.6, 9, 12.6, 8, 10, 2, 13, -8, 13, -11, 10, -26, 11), block('brass', -15, 12, -4.6, -1.6), slots(-14, 11, 13, -4, -2.2),
    round('black', -4.6, 6, 3.6, 2.8), round('black', 7, 5.4, 3, 2.6), wire('steel', 5.6, 3.4, 6.4, 6), block('black', -27.6, -26, -3.4, 11.4)),
  carbine: profile(40, 3, barrel('steel', -18, -8, 3), shape('blued', -27, -2.6, -15, -2.6, -15, 2.6, -23, 4.6, -24.6, 9, -27, 9), grip('black', 4), magazine('blued', 5.6, 6, 17, 2),
    barrel('steel', 28, 38, 2), barrel('black', 36, 40, 3), block('black', -2, 5, -8, -2), block('lens', 5, 6, -7.6, -4.6),
    shape('blued', -9, -3.4, 13, -3.4, 13, 6, 5, 6, 4, 4, -9, 4), barrel('black', 13, 30, 6), slots(15, 28.6, 5, -1, 0.8), block('steel', 2, 9, -1.6, 0.6)),
  'assault-rifle': profile(52, 3.6, stock('black', -30, -9), grip('black', 4), magazine('steel', 6, 6.4, 21, 6), barrel('steel', 34, 50, 2), barrel('black', 47, 52, 3.2),
    shape('black', 39, 0, 41, -7, 42.6, -7, 43, 0), wire('steel', -6, -3, -5, -7.4, 9, -7.4, 12, -3),
    shape('blued', -10, -3.6, 15, -3.6, 15, 5, 5, 5, 4, 4, -10, 4), shape('tan', 15, -3.6, 36, -2.8, 36, 2.8, 15, 4.4), slots(18, 34, 5, -1.6, 0.2), slots(3, 10.3, 1, -1.8, 0.4)),
  'battle-rifle': profile(60, 4, magazine('blued', 6, 8, 16, 1), barrel('steel', 30, 56, 2.4), barrel('blued', 30, 48, 1.8, 2.4), barrel('blued', 54, 60, 3.8), block('black', 52, 53.6, -5, 0),
    fullStock('wood', -32), shape('wood', -3, 0, 16, -2.6, 40, -2.2, 40, 3, 16, 5, -3, 4.4), shape('steel', -6, -1.6, -4, -3.6, 17, -3.6, 17, 1, -6, 1),
    block('black', -4, -1.6, -6, -3), slots(5, 13.3, 1, -2.4, -0.6), block('blued', 36, 38, -2.8, 3.8)),
  dmr: profile(64, 3.4, stock('tan', -31, -9), block('black', -26, -14, -4.6, -2), grip('black', 4), magazine('blued', 6, 7.4, 14, 0.6), barrel('steel', 40, 60, 2.2), barrel('black', 59, 64, 3.2),
    scope(-7, 15, 2), shape('tan', -10, -3.4, 43, -3.4, 43, 3, 15, 3.4, 14, 5.4, -10, 4), slots(18, 41, 6, -1, 0.8), block('steel', 3, 11, -1.6, 0.6)),
  'sniper-rifle': profile(76, 4.4, shape('steel', 20, -1.7, 76, -1, 76, 1, 20, 1.7), magazine('black', 6, 8, 8.6), scope(-9, 22, 2.5), barrel('steel', -7, 21, 4.6, -0.4), trigger(4.6),
    shape('olive', -32, -1.6, -13, -1.6, -9, 1.4, 42, 0.6, 42, 3.6, 16, 6, -2, 5.4, -4, 12.6, -10, 12.6, -14, 9, -32, 12), round('black', -13, 4.6, 3.4, 2),
    block('black', -28, -15, -4, -1.4), block('black', -34, -32, -2, 12.4), wire('steel', -3, -1, -4.6, 3), round('black', -4.8, 3.6, 1.4)),
  amr: profile(84, 4.4, bipod(42, 18), grip('black', 4.6), magazine('black', 7, 13, 17, 1), barrel('steel', 46, 76, 3.6), shape('steel', 73, -2.4, 76, -4, 84, -4, 84, 4, 76, 4, 73, 2.4), slots(76.6, 83, 2, -2.6, 2.6),
    moved(scope(-6, 22, 2.5), 0, -1.6), shape('blued', -32, -4.4, 50, -4.4, 50, 3, 24, 4.8, -16, 4.8, -22, 11, -32, 11), block('black', -34.6, -32, -5, 12), slots(26, 48, 6, -2.4, 0.4), block('steel', 4, 20, -2, 0.8)),
  lmg: profile(58, 4, bipod(42), stock('black', -30, -10), grip('black', 4.4), barrel('steel', 34, 54, 2.6), barrel('black', 53, 58, 3.6), barrel('blued', 34, 46, 2, 3), block('black', 47, 49, -6, 0),
    wire('steel', 22, -3, 21, -9, 12, -9), barrel('blued', -11, 22, 9), block('black', 22, 37, -3, 5), slots(24, 35, 4, -1.4, 2), block('black', -6, 17, -6, -3.4),
    block('olive', 5.6, 20, 6, 19), block('olive', 5, 20.6, 6, 9), belt(8, -2.6, 4)),
  mmg: profile(72, 4.6, bipod(52, 19), stock('black', -32, -12), grip('black', 5.4), barrel('steel', 50, 68, 3), shape('black', 65, -1.8, 72, -3, 72, 3, 65, 1.8), wire('steel', 30, -4, 29, -11, 18, -11),
    barrel('steel', 24, 56, 8), slots(28, 54, 7, -2.4, -0.6), slots(30, 52, 6, 0.8, 2.6), barrel('blued', -13, 26, 11), block('black', -8, 20, -7.6, -4),
    block('olive', 4, 25, 10, 23), block('olive', 3.4, 25.6, 10, 13), belt(9, -3, 7)),
  shotgun: profile(54, 5.4, barrel('blued', 12, 47, 2.4, 2.9), round('brass', 52, -2, 0.8), barrel('steel', 12, 54, 3), fullStock('wood', -30),
    shape('blued', -5, -0.6, -2, -2.4, 15, -2.4, 15, 4.4, -4, 4.4), slots(4, 12.3, 1, -1, 1), block('wood', 21, 39, 1, 6), slots(23, 37, 7, 2, 5)),
  'combat-shotgun': profile(44, 5, stock('black', -26, -9), grip('black', 4.6), barrel('steel', 26, 41, 4.6), barrel('blued', 26, 38, 2.6, 3.6), barrel('black', 39, 44, 6), slots(40, 43.4, 2, -1.6, 1.6),
    round('black', 12.6, 11.6, 7.4), round('blued', 12.6, 11.6, 3), block('black', -6, 24, -6.4, -4), slots(-5, 23, 10, -6.4, -5.4), barrel('blued', -10, 30, 9.4), slots(20, 28.6, 3, -2, 2),
    [0, 3.2, 6.4, 9.6].flatMap((x) => [block('red', x, x + 2.4, -3, 2), block('brass', x, x + 2.4, 2, 3.4)])),
  'grenade-launcher': profile(44, 4, barrel('steel', -18, -4, 3), shape('blued', -27, -2.6, -15, -2.6, -15, 2.6, -24, 9, -27, 9), grip('black', 4), block('black', 28, 32.6, 3, 14), barrel('olive', 20, 41, 7.4), barrel('black', 40, 44, 8.6),
    shape('black', 4, -5, 6, -11, 13, -11, 15, -5), block('lens', 12.6, 14, -10, -7), shape('blued', -8, -2.6, 3, -6, 23, -6, 23, 13, 4, 13, 4, 4, -8, 4),
    [-4.4, 1.2, 6.8].flatMap((y) => [block('olive', 7, 21, y, y + 4.8), block('brass', 5.4, 8, y, y + 4.8)])),
  rpg: profile(34, 2.6, grip('black', 2.6), block('black', -18, -13.6, 2, 11), shape('blued', -52, -5.4, -41, -2.4, -41, 2.4, -52, 5.4), block('black', -5, 2, -9, -2), block('lens', 2, 3, -8.6, -5.4),
    barrel('olive', -42, 22, 5), barrel('wood', -32, -8, 7.4), block('black', -33, -31, -4, 4), block('black', -9, -7, -4, 4),
    shape('olive', 21, -2, 27, -2, 35, -6, 41, -6, 55, -1, 55, 1, 41, 6, 35, 6, 27, 2, 21, 2), block('brass', 37, 39.4, -6, 6), barrel('steel', 55, 58, 1.8)),
  bow: profile(34, 3, wire('white', -4, -21, -22, 0, -4, 21), shape('tan', -5, -22, 6, -17, 13, -7, 10, -6, 4, -15), shape('tan', -5, 22, 6, 17, 13, 7, 10, 6, 4, 15), round('steel', -4, -21, 2.2), round('steel', -4, 21, 2.2),
    shape('black', 9, -9, 13, -9, 15, -3, 14, 9, 9.6, 9, 11, 3), wire('white', -22, 0, 30, 0), shape('steel', 28, -2, 35, 0, 28, 2), shape('red', -21, -2.6, -16, -2.6, -12, 0, -16, 2.6, -21, 2.6, -19, 0)),
};
