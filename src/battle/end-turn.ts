import type { Action } from './action.ts';
import type { Command } from './command.ts';

/** Gives up whatever is left of the turn. Every ruleset offers it, and it is never refused. */
export function endTurn<Sheet>(): Action<Sheet> {
  return {
    id: 'end-turn',
    name: 'End turn',
    help: 'Do nothing more this turn.',
    rule: 'H6',
    purpose: 'pass',
    aimedAt: 'self',
    plan: ({ soldier, turn }) => ({
      title: 'End turn',
      after: soldier,
      turn: { ...turn, actions: 0 },
      perform: () => {},
    }),
  };
}

export const PASS: Command = { action: endTurn().id };
