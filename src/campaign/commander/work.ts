import { meanOf } from '../../dice/odds.ts';
import type { ByResult } from '../edges.ts';
import type { Order } from '../order.ts';
import type { Campaign, TaskId } from '../state.ts';
import { bestHandFor, taskOdds, tasksOffered } from '../tasks/index.ts';
import { daysInHand } from './course.ts';
import { isShortHanded } from './spending.ts';

function stakes(botch: number, fail: number, minor: number, major: number): ByResult<number> {
  return { botch, fail, minor, major };
}

/** An estimate of what each result is worth, where 1 is a few hundred dollars. */
const STAKES: Readonly<Record<TaskId, ByResult<number>>> = {
  haggle: stakes(-1, 0, 0.7, 1.4),
  negotiate: stakes(-1, 0, 1, 2.5),
  gamble: stakes(-3, -1, 1, 2),
  'ask-around': stakes(-3, 0, 0.5, 2),
  repair: stakes(-3, -0.3, 1, 1.5),
  burn: stakes(-2, 0, 0.5, 1),
  plot: stakes(-2, 0, 0.7, 3),
  scan: stakes(-4, 0, 1, 1),
  decoy: stakes(-4, 0, 1.5, 4),
  intrude: stakes(-2, 0, 1, 2.5),
  blackout: stakes(-5, 0, 0, 1),
  tune: stakes(-1, 0, 1, 2),
  search: stakes(-1, 0, 18, 20),
  haul: stakes(-1, 0, 0.7, 1.5),
  assay: stakes(-1, 0, 1, 2),
  reload: stakes(-0.1, 0, 0.1, 0.2),
};

/** The most days in port that a task can cost: its own, and a worse drive's. */
const DAYS_AT_RISK: Readonly<Partial<Record<TaskId, number>>> = { repair: 4, burn: 2 };

function isPrudent(campaign: Campaign, task: TaskId): boolean {
  if (task === 'ask-around') return isShortHanded(campaign);
  const days = DAYS_AT_RISK[task];
  return days === undefined || daysInHand(campaign) >= days;
}

/** The tasks whose odds favour the best free hand, the most promising first. */
export function working(campaign: Campaign): Order[] {
  return tasksOffered(campaign)
    .flatMap((task) => {
      const hand = isPrudent(campaign, task) ? bestHandFor(campaign, task) : undefined;
      if (!hand) return [];
      const promise = meanOf(taskOdds(campaign, task, hand), (result) => STAKES[task][result]);
      return promise > 0 ? [{ task, hand: hand.id, promise }] : [];
    })
    .sort((a, b) => b.promise - a.promise)
    .map(({ task, hand }) => ({ type: 'task', task, hand }));
}
