import { DOGFIGHT } from '../../space/dogfight/index.ts';
import type { Entrant } from '../../space/encounter.ts';
import { crewAt } from '../../space/refit.ts';
import { SHIP_DUEL } from '../../space/ship-duel/index.ts';
import type { ClassId } from '../../space/ship-duel/ships.ts';

/** It stands in for the crew's own levels, which replace it. */
const USUAL_LEVEL = 3;

export function fighter(name: string, hull: string, level = USUAL_LEVEL): Entrant {
  return { name, hull, levels: crewAt(DOGFIGHT, level) };
}

export function warship(name: string, hull: ClassId, level = USUAL_LEVEL): Entrant {
  return { name, hull, levels: crewAt(SHIP_DUEL, level) };
}

export const SHIP = 'Second Notice';

/** The crew's ship, and the two fighters that she carries. */
export const FRIGATE = warship(SHIP, 'frigate');
export const PORT_FIGHTER = fighter('Principal', 'dunlin');
export const STARBOARD_FIGHTER = fighter('Interest', 'halberd');
