import type { PerSide } from '../battle/state.ts';
import type { Character } from '../roster/character.ts';

/** One fighter, ship or still target, as an encounter lists it. */
export interface Entrant {
  readonly name: string;
  /** The id of one of its game's `hulls`. */
  readonly hull: string;
  /** The levels of whoever flies it (Q3). */
  readonly levels: Character['levels'];
}

export interface Force {
  readonly name: string;
  /** What it must do to win, in a sentence. */
  readonly orders: string;
  readonly craft: readonly Entrant[];
}

/** A fight in space, before it begins. Its id is a scenario's, for links and for `sim`. */
export interface Encounter {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  readonly roundLimit: number;
  readonly sides: PerSide<Force>;
  /** The world that it is seen against, if not the usual one. No rule reads it. */
  readonly sky?: 'saturn' | undefined;
  /** Whatever else its game fixes, such as the opening range. `start` checks it. */
  readonly terms?: unknown;
}
