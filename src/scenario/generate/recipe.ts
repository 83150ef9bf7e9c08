import { chanceFor } from './chance.ts';

export const MAP_KINDS = ['ship', 'station', 'surface'] as const;
export const MAP_SIZES = ['small', 'medium', 'large'] as const;
export const GRAVITIES = ['gravity', 'zero-g', 'mixed'] as const;

export type MapKind = (typeof MAP_KINDS)[number];
export type MapSize = (typeof MAP_SIZES)[number];
export type Gravity = (typeof GRAVITIES)[number];

/** What to generate. Whatever is left out is drawn from the seed. */
export interface Recipe {
  readonly seed: number;
  readonly kind?: MapKind;
  readonly size?: MapSize;
  readonly gravity?: Gravity;
}

/** The recipe in full. A large map is made only when it is asked for. */
export function completeRecipe({ seed, kind, size, gravity }: Recipe): Required<Recipe> {
  const chance = chanceFor(seed, 'recipe');
  // All three are drawn every time, so that giving one leaves the others as they were.
  const drawn = {
    kind: chance.pick(MAP_KINDS),
    size: chance.pick<MapSize>(['small', 'medium']),
    gravity: chance.pick(GRAVITIES),
  };
  return {
    seed,
    kind: kind ?? drawn.kind,
    size: size ?? drawn.size,
    gravity: gravity ?? drawn.gravity,
  };
}
