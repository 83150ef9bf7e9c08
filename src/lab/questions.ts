import type { Call, Question } from '../dice/call.ts';
import type { Account } from '../dice/explain.ts';
import { PUBLIC_RULES } from './index.ts';

/** A roll of a battle's, as the lab and the command line ask it. */
export function questionOf(call: Call): Question | undefined {
  for (const rule of PUBLIC_RULES) {
    const input = rule.inputsFor(call);
    if (input) return { rule: rule.id, input };
  }
  return undefined;
}

/** The question behind an event's roll. A save from before the lab holds none. */
export function questionBehind(event: {
  readonly trace: Account | null;
  readonly question?: Question;
}): Question | undefined {
  return event.trace && 'rule' in event.trace ? questionOf(event.trace) : event.question;
}
