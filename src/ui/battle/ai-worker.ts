import { expose } from 'comlink';
import { decide, findPlayer } from '../../ai/index.ts';
import type { Command } from '../../battle/command.ts';
import type { View } from '../../battle/view.ts';
import { findRuleset } from '../../rulesets/index.ts';

function think(playerId: string, rulesetId: string, view: View, seed: number): Command {
  const player = findPlayer(playerId);
  const ruleset = findRuleset(rulesetId);
  if (!player || !ruleset) throw new Error(`There is no AI "${playerId}" for "${rulesetId}"`);
  return decide(player, ruleset, view, seed);
}

export type Think = typeof think;

expose(think);
