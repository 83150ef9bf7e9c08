import { whyNot } from '../../../campaign/act.ts';
import type { Campaign, TaskId } from '../../../campaign/state.ts';
import { bestHandFor, tasksOffered } from '../../../campaign/tasks/index.ts';

/** The tasks that someone could try now. */
export function openTasks(campaign: Campaign): TaskId[] {
  return tasksOffered(campaign).filter((task) => {
    const hand = bestHandFor(campaign, task);
    return hand && whyNot(campaign, { type: 'task', task, hand: hand.id }) === null;
  });
}
