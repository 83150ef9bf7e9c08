import type { Signal } from '../../audio/samples.ts';
import type { Order } from '../../campaign/order.ts';
import type { Campaign } from '../../campaign/state.ts';
import { successesOf } from '../../rulesets/quality/rules/task.ts';
import { cue, RESULT_DELAY } from './output.ts';

/** The gravest thing that an order has brought about, if any is worth a sound. */
export function upshotOf(order: Order, before: Campaign, after: Campaign): Signal | null {
  if (after.fallen.length > before.fallen.length) return 'memorial';
  switch (order.type) {
    case 'task': {
      const attempt = after.attempts.findLast(({ task }) => task === order.task);
      if (!attempt) return null;
      return successesOf(attempt.result) > 0 ? 'success' : 'failure';
    }
    case 'advance':
      return 'level';
    case 'accept':
    case 'depart':
      return 'depart';
    default:
      if (after.money === before.money) return null;
      return after.money < before.money ? 'buy' : 'sell';
  }
}

export function soundOrder(order: Order, before: Campaign, after: Campaign): void {
  const upshot = upshotOf(order, before, after);
  const hasRolled = after.journal.slice(before.journal.length).some(({ steps }) => steps);
  if (hasRolled) cue('dice');
  if (upshot) cue(upshot, hasRolled ? RESULT_DELAY : 0);
}
