import type { Square, Vector } from '../grid/square.ts';
import type { ArmourId } from '../roster/armour.ts';
import type { BladeId } from '../roster/kit.ts';
import type { ModificationId } from '../roster/modifications.ts';
import type { Vehicle } from '../roster/vehicles.ts';
import type { WeaponId } from '../roster/weapons.ts';
import type { Side, SoldierId } from './state.ts';

/** `ducked` is down behind cover; `exposed` is up and firing or aiming. */
export type Pose = 'standing' | 'ducked' | 'exposed' | 'prone' | 'down' | 'dead';

/** All that is needed to draw a soldier, whatever the ruleset. */
export interface Figure {
  readonly id: SoldierId;
  /** His face and the marking on his helmet follow from it. */
  readonly name: string;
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
  /** The modifications on the weapon in his hands. */
  readonly mods: readonly ModificationId[];
  /** The melee weapon that he shows when he holds no gun. */
  readonly blade: BladeId | null;
  readonly pack: boolean;
  /** His flashlight is on. */
  readonly lit: boolean;
  /** His suit is holed. */
  readonly breached: boolean;
  /** Set for a vehicle, which is a wreck once `down` or `dead`. `facing` is its hull's. */
  readonly vehicle: (Vehicle & { readonly crew: number }) | null;
}

export function isFallen({ pose }: Figure): boolean {
  return pose === 'down' || pose === 'dead';
}

/** A weapon lying on the deck, to be picked up. */
export interface Dropped {
  readonly at: Square;
  readonly item: WeaponId | BladeId;
}
