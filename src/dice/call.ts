import type { Rule } from './rule.ts';

/** Plain values by name. */
export type Facts = Readonly<Record<string, string | number | boolean>>;

/** A roll that has been made, or will be. */
export interface Call {
  readonly rule: string;
  readonly input: unknown;
  /** What the input was worked out from, such as a weapon and a distance, where it does not show. */
  readonly facts?: Facts;
}

export function callOf<Input>(rule: Rule<Input, unknown>, input: Input, facts?: Facts): Call {
  return facts ? { rule: rule.id, input, facts } : { rule: rule.id, input };
}

/** A roll in the public terms of the lab, which stay the same from release to release. */
export interface Question {
  readonly rule: string;
  readonly input: Facts;
}
