import type { Action, Option, Plan, Situation } from './action.ts';
import { type Command, isRefusal, type Order, type Refusal, refuse } from './command.ts';
import { boardAfter } from './routing.ts';
import type { Ruleset } from './ruleset.ts';
import { findSoldier } from './state.ts';
import type { View } from './view.ts';

/** The situation of the active soldier, when he is the viewer's to command. */
export function situationOf(view: View): Situation | Refusal {
  if (view.result) return refuse('battle-over', 'The battle is over.');
  const soldier = findSoldier(view, view.turn?.soldier);
  if (!view.turn || !soldier || soldier.side !== view.viewer) {
    return refuse('not-your-turn', 'It is not this side’s turn.');
  }
  return { view, soldier, turn: view.turn };
}

/** The actions on a soldier's bar, usable now or not. */
export function offeredActions(ruleset: Ruleset, situation: Situation): Action[] {
  return ruleset.actions.filter((action) => action.offered?.(situation) ?? true);
}

export function optionsOf(action: Action, situation: Situation): readonly Option[] {
  return action.options?.(situation) ?? [];
}

/** Accepts a command as a plan, or refuses it by name. It reads nothing but the view. */
export function check(ruleset: Ruleset, situation: Situation, command: Command): Plan | Refusal {
  const action = ruleset.actions.find(({ id }) => id === command.action);
  if (!action || action.offered?.(situation) === false) {
    const { name } = situation.soldier.character;
    return refuse('unknown-action', `${name} has no action "${command.action}" just now.`);
  }
  const stray = command.options?.find(
    (id) => !optionsOf(action, situation).some((own) => own.id === id),
  );
  if (stray !== undefined) {
    return refuse('unknown-option', `${action.name} has no option "${stray}" just now.`);
  }
  if (command.at && !(Number.isInteger(command.at.x) && Number.isInteger(command.at.y))) {
    return refuse('no-target', 'A square is a whole x and a whole y.');
  }
  return action.barred?.(situation) ?? action.plan(situation, command);
}

/** An accepted command. */
export interface Choice {
  readonly action: Action;
  readonly command: Command;
  readonly plan: Plan;
}

function subsetsOf([first, ...rest]: readonly string[]): string[][] {
  if (first === undefined) return [[]];
  return subsetsOf(rest).flatMap((subset) => [subset, [first, ...subset]]);
}

/** Whether he has an action, and nothing bars it. */
export function isOpen(action: Action, situation: Situation): boolean {
  return action.offered?.(situation) !== false && !action.barred?.(situation);
}

/** Each accepted order of one action, with every combination of its options. */
export function choicesOf(action: Action, situation: Situation): Choice[] {
  if (!isOpen(action, situation)) return [];
  const combinations = subsetsOf(optionsOf(action, situation).map(({ id }) => id));
  const choices: Choice[] = [];
  for (const order of ordersOf(action, situation)) {
    for (const options of combinations) {
      const plain = { action: action.id, ...order };
      const command = options.length > 0 ? { ...plain, options } : plain;
      const plan = action.plan(situation, command);
      if (!isRefusal(plan)) choices.push({ action, command, plan });
    }
  }
  return choices;
}

export function ordersOf(action: Action, situation: Situation): readonly Order[] {
  return action.orders?.(situation) ?? [{}];
}

/** The legal commands. An action that may be aimed at any square lists the useful ones. */
export function legalChoices(ruleset: Ruleset, situation: Situation): Choice[] {
  return ruleset.actions.flatMap((action) => choicesOf(action, situation));
}

/** The situation after a plan, supposing that no die and no unseen enemy upsets it. */
export function suppose({ view }: Situation, plan: Plan): Situation {
  const { after, turn, route } = plan;
  const soldiers = view.soldiers.map((each) => (each.id === after.id ? after : each));
  const board = route ? boardAfter(view.board, route) : (plan.board ?? view.board);
  return { view: { ...view, board, soldiers, turn }, soldier: after, turn };
}
