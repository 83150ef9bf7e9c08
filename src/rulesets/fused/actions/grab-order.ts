import type { Action } from '../../../battle/action.ts';
import { simplePlan } from '../../../battle/simple-plan.ts';
import { hasGravity } from '../../../grid/board.ts';
import { GRAB_DIFFICULTY } from '../momentum.ts';
import type { Sheet } from '../sheet.ts';

/** The standing order that says whether he wants to grab a handhold as he slides past it (F9). */
export const grabOrder: Action<Sheet> = {
  id: 'grab',
  name: 'Grab handholds',
  help: `Free. While on, he tries for the first handhold that he slides past: a Zero-G task against d${GRAB_DIFFICULTY}.`,
  rule: 'F9',
  purpose: 'standing-order',
  aimedAt: 'self',
  offered: ({ view, soldier }) => !hasGravity(view.board, soldier.at),
  engaged: ({ soldier }) => soldier.sheet.grabs,
  plan({ soldier, turn }) {
    const grabs = !soldier.sheet.grabs;
    const label = grabs ? 'Will grab' : 'Will coast';
    const text = grabs
      ? 'will grab the first handhold he slides past'
      : 'will coast past handholds';
    return simplePlan(soldier, {
      title: label,
      turn,
      change: { sheet: { grabs } },
      note: { cue: 'ready', label, text, rule: 'F9', secret: true },
    });
  },
};
