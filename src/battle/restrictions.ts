import type { Action, Gate, Plan, Situation } from './action.ts';
import type { Refusal } from './command.ts';
import { isRefusal } from './command.ts';
import type { Referee } from './referee.ts';
import type { Soldier, Turn } from './state.ts';

/** A plan that a roll must allow first. When `passes` says no, the turn is left as `lost`. */
export function gated<Sheet>(
  plan: Plan<Sheet>,
  gate: Gate,
  passes: (referee: Referee<Sheet>) => boolean,
  lost: Turn,
): Plan<Sheet> {
  return {
    ...plan,
    gates: [gate, ...(plan.gates ?? [])],
    perform(referee) {
      if (passes(referee)) plan.perform(referee);
      else referee.spend(lost);
    },
  };
}

/** An action with one more reason that may bar it. */
export function barredWhen<Sheet>(
  action: Action<Sheet>,
  why: (situation: Situation<Sheet>) => Refusal | null,
): Action<Sheet> {
  return { ...action, barred: (situation) => why(situation) ?? action.barred?.(situation) ?? null };
}

/** An action whose accepted plans are altered, or refused after all. */
export function amended<Sheet>(
  action: Action<Sheet>,
  amend: (plan: Plan<Sheet>, situation: Situation<Sheet>) => Plan<Sheet> | Refusal,
): Action<Sheet> {
  return {
    ...action,
    plan(situation, order) {
      const plan = action.plan(situation, order);
      return isRefusal(plan) ? plan : amend(plan, situation);
    },
  };
}

/** An action that only some pieces have. */
export function onlyFor<Sheet>(
  has: (soldier: Soldier<Sheet>) => boolean,
  action: Action<Sheet>,
): Action<Sheet> {
  return {
    ...action,
    offered: (situation) => has(situation.soldier) && (action.offered?.(situation) ?? true),
  };
}
