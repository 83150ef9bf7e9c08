import { DOGFIGHT } from './dogfight/index.ts';
import type { Encounter } from './encounter.ts';
import type { SpaceGame } from './game.ts';
import { SHIP_DUEL } from './ship-duel/index.ts';

export const SPACE_GAMES: readonly SpaceGame[] = [DOGFIGHT, SHIP_DUEL];

/** An encounter, and the game that it is fought in. */
export interface Arena {
  readonly game: SpaceGame;
  readonly encounter: Encounter;
}

export const ARENAS: readonly Arena[] = SPACE_GAMES.flatMap((game) =>
  game.encounters.map((encounter) => ({ game, encounter })),
);

export function findArena(id: string): Arena | undefined {
  return ARENAS.find(({ encounter }) => encounter.id === id);
}
