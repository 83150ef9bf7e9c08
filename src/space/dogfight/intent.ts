import type { CraftId } from '../events.ts';
import type { FightCommand } from '../prompt.ts';
import { ordersIn } from './decisions/orders.ts';
import { type Craft, craftIn, type Dogfight, mayAttack, quarryOf, under } from './state.ts';

/** A command that has not been given yet, for a picture of it. */
export interface Intent {
  /** As he would then be flying. */
  readonly craft: Craft;
  readonly target: CraftId | null;
}

export function intentOf(view: Dogfight, { choices }: FightCommand): Intent | null {
  const [task] = view.agenda;
  if (!task || !('craft' in task)) return null;
  const craft = craftIn(view, task.craft);
  if (task.kind === 'orders') {
    const flown = under(craft, ordersIn(view, craft, choices));
    return { craft: flown, target: mayAttack(flown) ? flown.orders.target : null };
  }
  const target =
    task.kind === 'fire' ? task.target : Number(choices.target ?? quarryOf(view, craft).id);
  return { craft, target: (choices.weapon ?? 'hold') === 'hold' ? null : target };
}
