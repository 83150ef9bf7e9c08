import { BOTH_SIDES, type PerSide, type Side } from '../battle/state.ts';
import type { Move, Setup } from './match.ts';

export const HUMAN = 'human';

/** Who plays each side: `human`, or an AI player's id. */
export type Seats = PerSide<string>;

/** A battle to be played, and by whom. */
export interface Skirmish extends Setup {
  readonly seats: Seats;
  readonly options: readonly string[];
}

/** A battle as far as it has gone. It is all that a save or a replay holds. */
export interface Saved {
  readonly skirmish: Skirmish;
  readonly moves: readonly Move[];
}

export function humanSides(seats: Seats): Side[] {
  return BOTH_SIDES.filter((side) => seats[side] === HUMAN);
}
