import type { Ruleset, Summary } from '../../battle/ruleset.ts';
import type { Soldier } from '../../battle/state.ts';

const known = new WeakMap<Soldier, { readonly ruleset: Ruleset; readonly summary: Summary }>();

/** Every event shows every soldier again, though it changes few of them. */
export function summaryOf(ruleset: Ruleset, soldier: Soldier): Summary {
  const last = known.get(soldier);
  if (last?.ruleset === ruleset) return last.summary;
  const summary = ruleset.summary(soldier);
  known.set(soldier, { ruleset, summary });
  return summary;
}
