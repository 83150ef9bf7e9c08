import type { Action, Purpose, Situation } from '../battle/action.ts';
import { type Choice, check, choicesOf, offeredActions } from '../battle/check.ts';
import { isRefusal, type Order } from '../battle/command.ts';
import type { Ruleset } from '../battle/ruleset.ts';

export function choicesFor(
  ruleset: Ruleset,
  situation: Situation,
  ...purposes: readonly Purpose[]
): Choice[] {
  const choices: Choice[] = [];
  for (const action of ruleset.actions) {
    if (purposes.includes(action.purpose)) choices.push(...choicesOf(action, situation));
  }
  return choices;
}

/** The choice that one order comes to, or none if it is refused. */
export function attempt(
  ruleset: Ruleset,
  situation: Situation,
  action: Action,
  order: Order,
): Choice[] {
  const command = { action: action.id, ...order };
  const plan = check(ruleset, situation, command);
  return isRefusal(plan) ? [] : [{ action, command, plan }];
}

/** The share of his gun's ways of firing that are loaded and in working order. */
export function readiness(ruleset: Ruleset, situation: Situation): number {
  const ways = offeredActions(ruleset, situation).filter(
    ({ purpose }) => purpose === 'shot' || purpose === 'cone',
  );
  const loaded = ways.filter(
    (action) => !['no-ammunition', 'jammed'].includes(action.barred?.(situation)?.refused ?? ''),
  );
  return ways.length === 0 ? 0 : loaded.length / ways.length;
}
