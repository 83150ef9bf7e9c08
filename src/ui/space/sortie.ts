import { humanSides, type Seats } from '../../match/skirmish.ts';
import type { Sortie } from '../../match/sortie.ts';
import type { Setting } from '../../scenario/look.ts';
import type { Onlooker } from '../../space/game.ts';
import type { Arena } from '../../space/games.ts';
import { freshSeed, SOLO } from '../skirmish.ts';

/** Whose sky a fight in space is seen against. */
export const SKY: Setting = 'cargo';

export function usualSortie({ game, encounter }: Arena, seats = SOLO): Sortie {
  return { game, encounter, seats, seed: freshSeed() };
}

/** Whose secrets the screen may show: a lone player's own, everyone's to a spectator, and else nobody's. */
export function onlookerFor(seats: Seats): Onlooker {
  const [only = null, second] = humanSides(seats);
  return second === undefined ? only : 'public';
}
