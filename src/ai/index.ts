import { situationOf } from '../battle/check.ts';
import { type Command, isRefusal } from '../battle/command.ts';
import type { Ruleset } from '../battle/ruleset.ts';
import type { View } from '../battle/view.ts';
import { seededFaces } from '../dice/generator.ts';
import { NORMAL } from './normal/index.ts';
import type { Player } from './player.ts';
import { RANDOM } from './random.ts';
import { CAMP, RUSH } from './yardsticks.ts';

export const PLAYERS: readonly Player[] = [NORMAL, RANDOM, RUSH, CAMP];

export function findPlayer(id: string): Player | undefined {
  return PLAYERS.find((player) => player.id === id);
}

/** A player's command for the side whose view this is. It must be that side's turn. */
export function decide(player: Player, ruleset: Ruleset, view: View, seed: number): Command {
  const situation = situationOf(view);
  if (isRefusal(situation)) throw new Error(situation.reason);
  return player.decide(ruleset, situation, seededFaces(seed));
}
