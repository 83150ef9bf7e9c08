import type { Action } from '../../../battle/action.ts';
import { refuse } from '../../../battle/command.ts';
import { simplePlan } from '../../../battle/simple-plan.ts';
import { afterAction } from '../../../battle/spending.ts';
import { hasFooting } from '../../../grid/board.ts';
import { type Nerves, nervesChange } from '../nerves.ts';

/** Settling in where he is, which raises his cover die until he moves (Q11). */
export function inPosition<Sheet extends Nerves>(): Action<Sheet> {
  return {
    id: 'in-position',
    name: 'In Position',
    help: 'Settle in: his cover die goes up a size, so he is harder to suppress, until he moves.',
    rule: 'Q11',
    purpose: 'stance',
    aimedAt: 'self',
    barred({ view, soldier }) {
      if (soldier.sheet.inPosition) return refuse('pointless', 'He is already In Position.');
      if (hasFooting(view.board, soldier.at)) return null;
      return refuse('floating', 'He is floating, with nothing to settle against.');
    },
    plan: ({ soldier, turn }) =>
      simplePlan(soldier, {
        title: 'In Position',
        turn: afterAction(turn),
        change: nervesChange({ inPosition: true }),
        note: { cue: 'stance', label: 'In Position', text: 'goes In Position', rule: 'Q11' },
      }),
  };
}
