import type { FightMove, FightSetup } from '../space/fight.ts';
import type { Saved, Seats } from './skirmish.ts';

/** A fight in space to be played, and by whom. */
export interface Sortie extends FightSetup {
  readonly seats: Seats;
}

/** A fight in space as far as it has gone. */
export interface SavedFight {
  readonly sortie: Sortie;
  readonly moves: readonly FightMove[];
}

/** Whatever a save may hold. */
export type AnySaved = Saved | SavedFight;
