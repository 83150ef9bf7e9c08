import type { Call } from './call.ts';

/** A rule's only way to chance. */
export interface Dice {
  /** Rolls one die, giving 1 to `sides`. */
  roll(sides: number): number;
  apply<Input, Outcome>(rule: Rule<Input, Outcome>, input: Input): Outcome;
}

/** A named pure function from small plain data to small plain data. */
export interface Rule<Input, Outcome> {
  readonly id: string;
  /** Its number in the rulebook, such as H7. */
  readonly number: string;
  run(input: Input, dice: Dice): Outcome;
  /** Puts a finished roll into words, given the faces that this rule itself rolled. */
  tell?(input: Input, faces: readonly number[], outcome: Outcome): string;
}

export interface Face {
  readonly sides: number;
  readonly face: number;
}

/** The tree of calls and faces behind one outcome. */
export interface Trace extends Call {
  readonly outcome: unknown;
  readonly steps: readonly (Face | Trace)[];
}

const defined = new Map<string, Rule<unknown, unknown>>();

/** Defines a rule, once, at module level. Odds are cached by id, so a second use of one throws. */
export function defineRule<Input, Outcome>(rule: Rule<Input, Outcome>): Rule<Input, Outcome> {
  if (defined.has(rule.id)) throw new Error(`The rule ${rule.id} is defined twice`);
  defined.set(rule.id, rule);
  return rule;
}

export function definedRules(): ReadonlyMap<string, Rule<unknown, unknown>> {
  return defined;
}
