import type { Figure } from '../../battle/figure.ts';
import type { Point } from '../../grid/square.ts';
import { ahead } from '../geometry.ts';
import type { Pair } from '../pen.ts';
import { GUNS, lengthOf } from './guns.ts';
import { modified } from './modifications.ts';

export type FigureLook = Pick<Figure, 'side' | 'hero' | 'weapon' | 'armour' | 'pose' | 'floating'> &
  Partial<Pick<Figure, 'name' | 'mods' | 'blade' | 'pack' | 'vehicle'>>;

/** Figures are drawn in hundredths of a square, facing +x, with their right hand toward +y. */
export const UNITS_PER_SQUARE = 100;

/** Those nearer the deck are drawn smaller. */
export const SIZES: Readonly<Record<FigureLook['pose'], number>> = {
  standing: 1.2,
  exposed: 1.18,
  ducked: 1.06,
  prone: 1,
  down: 1.06,
  dead: 1,
};

/** A weapon is drawn large for its bearer, so that it can be named at a glance. */
export const ARM_SIZE = 1.18;

interface Joint extends Point {
  readonly angle: number;
}

type Leg = readonly [hip: Pair, knee: Pair, foot: Pair];

export interface Skeleton {
  readonly chest: Joint;
  readonly head: Joint;
  /** How much of his back shows: none when he is upright. */
  readonly back: number;
  readonly legs: readonly Leg[];
  /** The trigger, or the hilt of a blade. */
  readonly gun: Joint;
  /** Left, then right. */
  readonly hands: readonly [Point, Point];
}

function joint(x: number, y: number, angle = 0): Joint {
  return { x, y, angle };
}

// biome-ignore format: hip, knee and foot of each leg
const LEGS = {
  braced: [[[-2, -8], [8, -13], [15, -15]], [[-6, 8], [-16, 15], [-25, 19]]],
  kneeling: [[[-6, -8], [16, -15], [8, -14]], [[-6, 8], [14, 16], [-24, 13]]],
  prone: [[[-22, -6], [-39, -12], [-55, -17]], [[-22, 6], [-35, 18], [-53, 16]]],
  trailing: [[[-12, -7], [-31, -14], [-49, -9]], [[-12, 7], [-26, 17], [-41, 22]]],
  curled: [[[-14, -6], [-31, -5], [-49, -8]], [[-12, 4], [-22, 19], [-42, 17]]],
  sprawled: [[[-14, -6], [-29, -16], [-46, -21]], [[-14, 6], [-32, 9], [-46, 20]]],
} as const satisfies Record<string, readonly Leg[]>;

// biome-ignore format: hip, knee and foot of each leg
function walkingLegs(stride: number): Leg[] {
  return [
    [[-2, -9], [3 + stride * 12, -10], [8 + stride * 22, -11]],
    [[-2, 9], [1 - stride * 12, 10], [4 - stride * 22, 11]],
  ];
}

/** Where each part of him is. `stride` swings his legs, from -1 to 1. */
export function skeletonOf(look: FigureLook, stride: number): Skeleton {
  const posed = poseOf(look, stride);
  const trails = look.floating && ['standing', 'exposed', 'ducked'].includes(look.pose);
  return trails ? { ...posed, back: 12, legs: LEGS.trailing } : posed;
}

function poseOf(look: FigureLook, stride: number): Skeleton {
  const foregrip = look.weapon ? GUNS[look.weapon].foregrip : 0;
  const reach = foregrip === 0 ? 13 : 0;
  const holding = (gun: Joint): Pick<Skeleton, 'gun' | 'hands'> => {
    if (look.weapon) {
      return { gun, hands: [ahead(gun, gun.angle, foregrip, -3), ahead(gun, gun.angle, -2, 3)] };
    }
    const right = joint(gun.x - 9, look.blade ? 21 : 15, -0.3);
    return { gun: right, hands: [joint(gun.x - 6, -15), right] };
  };
  switch (look.pose) {
    case 'standing':
      return {
        chest: joint(-4, 0, 0.08 + stride * 0.12),
        head: joint(-2, 0),
        back: 0,
        legs: walkingLegs(stride),
        ...holding(joint(22 + reach / 3, 11, -0.45)),
      };
    case 'exposed':
      return {
        chest: joint(-5, 0, reach ? 0.05 : 0.42),
        head: joint(-1, -2),
        back: 0,
        legs: LEGS.braced,
        ...holding(joint(19 + reach, reach ? 2 : 10)),
      };
    case 'ducked':
      return {
        chest: joint(-3, 0),
        head: joint(6, 0),
        back: 8,
        legs: LEGS.kneeling,
        ...holding(joint(29, 9 + foregrip * 0.35, -1.05)),
      };
    case 'prone':
      return {
        chest: joint(2, 0, 0.1),
        head: joint(13, -2),
        back: 26,
        legs: LEGS.prone,
        ...holding(joint(28 + reach, reach ? 2 : 10)),
      };
    case 'down':
      return {
        chest: joint(8, -5, -0.25),
        head: joint(25, -4, 1.1),
        back: 24,
        legs: LEGS.curled,
        gun: joint(-22, -36, -0.15),
        hands: [joint(36, -25), joint(24, 22)],
      };
    case 'dead':
      return {
        chest: joint(10, 0, 0.1),
        head: joint(27, 3, -0.9),
        back: 24,
        legs: LEGS.sprawled,
        gun: joint(-14, 38, 0.15),
        hands: [joint(2, -43), joint(36, 33)],
      };
  }
}

/** The pose he fires from. */
export function firingPose(look: FigureLook): Figure['pose'] {
  return look.pose === 'prone' ? 'prone' : 'exposed';
}

/** Where his muzzle is as he fires, in squares ahead of him and to his right. */
export function muzzleOf(look: FigureLook): Point {
  const pose = firingPose(look);
  const { gun } = skeletonOf({ ...look, pose }, 0);
  const scale = SIZES[pose] / UNITS_PER_SQUARE;
  const length = look.weapon ? lengthOf(modified(GUNS[look.weapon], look.mods)) : 0;
  return { x: (gun.x + length * ARM_SIZE) * scale, y: gun.y * scale };
}
