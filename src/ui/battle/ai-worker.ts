import { expose } from 'comlink';
import { decide, explain, findPlayer, threatsTo } from '../../ai/index.ts';
import type { Player } from '../../ai/player.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { soldierOf } from '../../battle/state.ts';
import { findRuleset } from '../../rulesets/index.ts';
import { createRecogniser } from './familiar.ts';
import type { Mind } from './thinker.ts';

function playerOf(id: string): Player {
  const player = findPlayer(id);
  if (!player) throw new Error(`There is no AI "${id}"`);
  return player;
}

function rulesetOf(id: string): Ruleset {
  const ruleset = findRuleset(id);
  if (!ruleset) throw new Error(`There is no ruleset "${id}"`);
  return ruleset;
}

const recognise = createRecogniser();

expose({
  decide: (ruleset, player, view, seed) =>
    decide(playerOf(player), rulesetOf(ruleset), recognise(view), seed),
  explain: (ruleset, player, view, seed) =>
    explain(playerOf(player), rulesetOf(ruleset), recognise(view), seed),
  threats(ruleset, copy, soldier) {
    const view = recognise(copy);
    return threatsTo(rulesetOf(ruleset), view, soldierOf(view, soldier));
  },
} satisfies Mind);
