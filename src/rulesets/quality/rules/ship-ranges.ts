import { bandAt } from '../../../battle/ballistics.ts';

/** The reach of a ship's weapons, in range units (Q35). */
export const BEAM_BAND = 12;
export const TORPEDO_BAND = 6;
export const TORPEDO_REACH = 30;
export const SALVO_REACH = 24;
export const MISSILE_SPEED = 18;
export const MISSILE_ROUNDS = 3;
export const MISSILE_REACH = MISSILE_SPEED * MISSILE_ROUNDS;

export function beamDiceAt(beamClass: number, range: number): number {
  return Math.max(0, beamClass - bandAt(range, BEAM_BAND));
}

/** A torpedo's target number, or null beyond its reach. */
export function torpedoTargetAt(range: number): number | null {
  return range > TORPEDO_REACH ? null : 2 + bandAt(range, TORPEDO_BAND);
}
