import type { Situation } from '../battle/action.ts';
import { situationOf } from '../battle/check.ts';
import { type Command, isRefusal } from '../battle/command.ts';
import type { Ruleset } from '../battle/ruleset.ts';
import type { View } from '../battle/view.ts';
import { seededFaces } from '../dice/generator.ts';
import { alternativesOf } from './alternatives.ts';
import { EASY } from './easy.ts';
import type { Explanation } from './explanation.ts';
import { HARD } from './hard/index.ts';
import { NORMAL } from './normal/index.ts';
import type { Player } from './player.ts';
import { RANDOM } from './random.ts';
import { threatsTo } from './threats.ts';
import { CAMP, RUSH } from './yardsticks.ts';

export { threatsTo };

export const PLAYERS: readonly Player[] = [EASY, NORMAL, HARD, RANDOM, RUSH, CAMP];

export function findPlayer(id: string): Player | undefined {
  return PLAYERS.find((player) => player.id === id);
}

function turnIn(view: View): Situation {
  const situation = situationOf(view);
  if (isRefusal(situation)) throw new Error(situation.reason);
  return situation;
}

/** A player's command for the side whose view this is. It must be that side's turn. */
export function decide(player: Player, ruleset: Ruleset, view: View, seed: number): Command {
  return player.decide(ruleset, turnIn(view), seededFaces(seed));
}

/** The command that `decide` gives, with the thinking behind it. */
export function explain(player: Player, ruleset: Ruleset, view: View, seed: number): Explanation {
  const situation = turnIn(view);
  const thought = player.deliberate?.(ruleset, situation, seededFaces(seed));
  return {
    soldier: situation.soldier.id,
    command: thought?.command ?? decide(player, ruleset, view, seed),
    ...(thought ? alternativesOf(situation, thought) : { alternatives: [], chosen: 0 }),
    threats: threatsTo(ruleset, view, situation.soldier),
    suspicions: thought?.suspicions() ?? [],
  };
}
