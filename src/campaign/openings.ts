import { whyNot } from './act.ts';
import { advancesFor } from './experience.ts';
import type { Hand } from './hand.ts';
import { rulesetOf } from './lookup.ts';
import type { Campaign, TaskId } from './state.ts';
import { bestHandFor, tasksOffered } from './tasks/index.ts';

/** The tasks that someone could try now. */
export function openTasks(campaign: Campaign): TaskId[] {
  return tasksOffered(campaign).filter((task) => {
    const hand = bestHandFor(campaign, task);
    return hand && whyNot(campaign, { type: 'task', task, hand: hand.id }) === null;
  });
}

/** Whether he could raise an ability now. */
export function canAdvance(campaign: Campaign, hand: Hand): boolean {
  return advancesFor(hand, rulesetOf(campaign)).some(
    ({ ability, whyNot: reason }) =>
      !reason && !whyNot(campaign, { type: 'advance', hand: hand.id, ability }),
  );
}
