import type { Refusal } from '../../../battle/command.ts';
import type { Field, FightCommand, FightPlan, Prompt } from '../../prompt.ts';
import type { Task } from '../events.ts';
import type { Craft, Referee } from '../state.ts';

export type Choices = FightCommand['choices'];

/** A task that waits on a pilot's choice, as it stands in one view. */
export interface Decision {
  readonly prompt: Prompt;
  /** False when there is only one thing that he can do, which is then the usual one. */
  readonly isOpen: boolean;
  plan(choices: Choices): FightPlan | Refusal;
  /** Returns the tasks that follow from it. */
  perform(referee: Referee, choices: Choices): Task[];
}

/** There is no field for a choice of one. */
export function targetFields(enemies: readonly Craft[], usual: Craft): Field[] {
  const options = enemies.map(({ id, name, hull, sheet }) => ({
    id: String(id),
    name,
    help: `${sheet.name}, hull ${hull}`,
  }));
  const field = { id: 'target', name: 'Target', rule: 'U24', options, usual: String(usual.id) };
  return enemies.length > 1 ? [field] : [];
}
