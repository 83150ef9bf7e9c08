import { COVER } from './cover.ts';
import { BLAST, BOUNCE, SCATTER } from './grenades.ts';
import type { Lens } from './lens.ts';
import { CONE, DRIFT, OTHER_ORDERS, SHOT } from './orders.ts';
import { RANGE } from './range.ts';
import { SIGHT } from './sight.ts';

export type { Lens };

/** In the order in which they teach the game. */
export const LENSES: readonly [Lens, ...Lens[]] = [
  SIGHT,
  COVER,
  RANGE,
  SHOT,
  CONE,
  BLAST,
  SCATTER,
  BOUNCE,
  DRIFT,
  OTHER_ORDERS,
];
