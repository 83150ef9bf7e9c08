import type { Explanation } from '../../ai/explanation.ts';
import { check, offeredActions, situationOf } from '../../battle/check.ts';
import { type Command, isRefusal } from '../../battle/command.ts';
import type { BattleEvent } from '../../battle/events.ts';
import { findSoldier, type Soldier } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { same } from '../../grid/square.ts';
import { keyOf } from '../../match/command-key.ts';
import type { Match } from '../../match/match.ts';
import { firstStepOf } from './opening.ts';
import { purposeOf } from './secrets.ts';

interface Means {
  readonly match: Match;
  readonly order: (command: Command) => Promise<void>;
  readonly advise: (view: View) => Promise<Explanation>;
}

/** Whether an event ends his turn, or is news that the player should weigh before going on. */
function upsets(event: BattleEvent, { id }: Soldier): boolean {
  if (event.type === 'struck') return event.soldier === id;
  if (event.type === 'noted') return event.note.cue === 'alert';
  return ['spotted', 'turnBegan', 'ended'].includes(event.type);
}

/** Gives a command, and says whether it went as planned. */
async function give(command: Command, soldier: Soldier, { match, order }: Means): Promise<boolean> {
  const now = situationOf(match.view(soldier.side));
  const plan = isRefusal(now) ? now : check(match.setup.ruleset, now, command);
  if (isRefusal(plan)) return false;
  const from = match.events().length;
  await order(command);
  const at = findSoldier(match.view(soldier.side), soldier.id)?.at;
  const isUpset = match.sightings(soldier.side, from).some(({ event }) => upsets(event, soldier));
  return at !== undefined && same(at, plan.after.at) && !isUpset;
}

/**
 * The AI settles whether to grab or to coast only just before its last step, and scored the turn on
 * that choice. False if the player has meanwhile given an order of his own.
 */
async function prepareFor(step: Command, soldier: Soldier, means: Means): Promise<boolean> {
  const { match, advise } = means;
  const { ruleset } = match.setup;
  const now = situationOf(match.view(soldier.side));
  if (isRefusal(now)) return false;
  if (!offeredActions(ruleset, now).some(({ purpose }) => purpose === 'standing-order'))
    return true;
  const last = match.moves().at(-1);
  const advice = await advise(now.view);
  if (match.moves().at(-1) !== last) return false;
  const first = firstStepOf(advice);
  const isNeeded =
    purposeOf(ruleset, advice.command) === 'standing-order' &&
    first !== undefined &&
    keyOf(first) === keyOf(step);
  return !isNeeded || give(advice.command, soldier, means);
}

/** Gives a turn's commands one after another, for as long as each goes as it was planned. */
export async function follow(
  commands: readonly Command[],
  soldier: Soldier,
  means: Means,
): Promise<void> {
  for (const [place, command] of commands.entries()) {
    if (place > 0 && !(await prepareFor(command, soldier, means))) return;
    if (!(await give(command, soldier, means))) return;
  }
}
