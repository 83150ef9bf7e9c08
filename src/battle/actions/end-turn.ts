import type { Action } from '../action.ts';
import type { Command } from '../command.ts';
import { afterAction } from '../spending.ts';

export const PASS: Command = { action: 'end-turn' };

/** Gives up whatever is left of the turn. Every ruleset offers it, and it is never refused. */
export function endTurn<Sheet>(rule: string): Action<Sheet> {
  return {
    id: PASS.action,
    name: 'End turn',
    help: 'Do nothing more this turn.',
    rule,
    purpose: 'pass',
    aimedAt: 'self',
    plan: ({ soldier, turn }) => ({
      title: 'End turn',
      after: soldier,
      turn: { ...afterAction(turn), actions: 0 },
      perform: () => {},
    }),
  };
}
