import type { BattleEvent } from './events.ts';
import { DRIFTS_OFF } from './flight.ts';
import { isLost, isVehicle, type Soldier, type SoldierId } from './state.ts';

/** What became of some soldiers. Vehicles are not counted. */
export interface Casualties {
  readonly fielded: number;
  readonly lost: number;
  /** Those of the lost who flew off the map while still able to fight. */
  readonly lostToOwnDrift: number;
}

/**
 * No attack moves its target, so every flight is of a soldier's own making. One who was felled
 * first, or whose deck was switched from under him (A8), was lost to something else.
 */
function driftedOff(events: readonly BattleEvent[], id: SoldierId): boolean {
  const fate = events.find((event) => event.type === 'statusChanged' && event.soldier === id);
  return fate?.type === 'statusChanged' && fate.rule === DRIFTS_OFF.rule;
}

/** Counts the casualties among pieces as they ended a battle, from its true events. */
export function casualtiesOf(
  events: readonly BattleEvent[],
  pieces: readonly Soldier[],
): Casualties {
  const soldiers = pieces.filter((piece) => !isVehicle(piece));
  const lost = soldiers.filter(isLost);
  return {
    fielded: soldiers.length,
    lost: lost.length,
    lostToOwnDrift: lost.filter(({ id }) => driftedOff(events, id)).length,
  };
}
