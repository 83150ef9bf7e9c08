import { check, situationOf } from '../battle/check.ts';
import { type Command, isRefusal } from '../battle/command.ts';
import type { Side } from '../battle/state.ts';
import { rosterEntry } from '../battle/view.ts';
import { explain } from '../dice/explain.ts';
import type { Match } from '../match/match.ts';
import { eventsOf } from './goals.ts';
import type { Debrief, Drill, Quiz, Step, Upshot } from './lesson.ts';

export const PLAYER: Side = 0;

/** What the coach says of the present step, with the figures of the order that it asks for. */
export function wordsOf(step: Step, match: Match): string {
  if (step.kind !== 'drill') return step.says;
  if (typeof step.says === 'string') return step.says;
  const situation = situationOf(match.view(PLAYER));
  const plan = isRefusal(situation) ? situation : check(match.setup.ruleset, situation, step.order);
  if (isRefusal(plan)) throw new Error(`The lesson’s own order is refused: ${plan.reason}`);
  return step.says(plan);
}

/** What to say of an order that missed a drill's goal. */
export function correctionFor({ order }: Drill, given: Command, match: Match): string {
  const action = match.setup.ruleset.actions.find(({ id }) => id === order.action);
  const isRightAction = given.action === order.action;
  if (isRightAction && given.options) return 'Nearly. Leave its options off for now.';
  if (order.action === 'move') return 'Not yet. First move to the marked square.';
  if (isRightAction && order.at) return 'Not there. Use the marked square.';
  const whom = order.target === undefined ? null : rosterEntry(match.view(PLAYER), order.target);
  return `Not yet. This step needs ${action?.name}${whom ? `, on ${whom.name}` : ''}.`;
}

export function debriefOf(
  { debrief, quotes = [0] }: Exclude<Step, Quiz>,
  upshot: Upshot,
): Debrief | null {
  if (!debrief) return null;
  const rolls = eventsOf(upshot, 'rolled')
    .filter((_, place) => quotes.includes(place))
    .flatMap(({ trace }) => explain(trace))
    .filter(({ dice }) => dice.length > 0);
  return { text: typeof debrief === 'string' ? debrief : debrief(upshot), rolls };
}
