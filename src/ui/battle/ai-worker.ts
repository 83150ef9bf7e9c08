import { expose } from 'comlink';
import { decide, findPlayer } from '../../ai/index.ts';
import type { Command } from '../../battle/command.ts';
import type { View } from '../../battle/view.ts';
import { findRuleset } from '../../rulesets/index.ts';
import { createRecogniser } from './familiar.ts';

const recognise = createRecogniser();

function think(playerId: string, rulesetId: string, view: View, seed: number): Command {
  const player = findPlayer(playerId);
  const ruleset = findRuleset(rulesetId);
  if (!player || !ruleset) throw new Error(`There is no AI "${playerId}" for "${rulesetId}"`);
  return decide(player, ruleset, recognise(view), seed);
}

export type Think = typeof think;

expose(think);
