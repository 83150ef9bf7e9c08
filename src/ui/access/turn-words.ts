import type { Ruleset } from '../../battle/ruleset.ts';
import { findSoldier } from '../../battle/state.ts';
import { rosterEntry, type View } from '../../battle/view.ts';
import { counted } from '../../words/amounts.ts';
import { sentences, withCommas } from './sentences.ts';
import { tellCondition, tellPlace } from './square-words.ts';

/** Whose turn it is, for someone who is only watching. */
export function tellActive(view: View): string {
  if (view.active === null || view.result) return '';
  const { name } = rosterEntry(view, view.active);
  return `${name} ${view.turn ? 'has the turn' : 'acts out of sight'}.`;
}

/** Whose turn it is, for the person who must give the orders. */
export function tellTurn(ruleset: Ruleset, view: View): string {
  const { turn } = view;
  const soldier = findSoldier(view, turn?.soldier);
  if (!turn || !soldier) return tellActive(view);
  return sentences([
    `Your turn: ${soldier.character.name}, at ${tellPlace(soldier.at)}`,
    withCommas([counted(turn.movePoints, 'move point'), counted(turn.actions, 'action')]),
    tellCondition(ruleset, view, soldier),
  ]);
}
