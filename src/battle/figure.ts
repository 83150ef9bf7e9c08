import type { Square, Vector } from '../grid/square.ts';
import type { ArmourId } from '../roster/armour.ts';
import type { WeaponId } from '../roster/weapons.ts';
import type { Side, SoldierId } from './state.ts';

/** `ducked` is down behind cover; `exposed` is up and firing or aiming. */
export type Pose = 'standing' | 'ducked' | 'exposed' | 'prone' | 'down' | 'dead';

/** All that is needed to draw a soldier, whatever the ruleset. */
export interface Figure {
  readonly id: SoldierId;
  readonly side: Side;
  readonly hero: boolean;
  readonly at: Square;
  readonly facing: Vector;
  readonly weapon: WeaponId | null;
  readonly armour: ArmourId;
  readonly pose: Pose;
  readonly floating: boolean;
  readonly velocity: Vector;
  /** Zero to three chevrons. */
  readonly suppression: number;
  /** His worst wound. */
  readonly wound: 'light' | 'severe' | 'mortal' | null;
  /** Dug in, as by In Position. */
  readonly braced: boolean;
}
