import type { Ruleset, Summary } from '../battle/ruleset.ts';
import type { Soldier } from '../battle/state.ts';

const summaries = new WeakMap<Soldier, Summary>();

/** A summary is written for people, which is slow, and most soldiers are as they were last time. */
export function summaryOf(ruleset: Ruleset, soldier: Soldier): Summary {
  const summary = summaries.get(soldier) ?? ruleset.summary(soldier);
  summaries.set(soldier, summary);
  return summary;
}
