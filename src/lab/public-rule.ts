import type { Faces } from '../dice/generator.ts';
import { mapOdds, oddsOf } from '../dice/odds.ts';
import { type Played, play } from '../dice/play.ts';
import type { Rule } from '../dice/rule.ts';
import { type Input, type Inputs, readInputs } from './inputs.ts';

export type Answer = string | number;

/** Inputs by name, as they were given. */
export type Given = readonly (readonly [string, unknown])[];

/** A rule that answers for its odds. */
export interface PublicRule {
  readonly id: string;
  readonly summary: string;
  readonly title: string;
  /** The numbers of the rules that it runs. */
  readonly cites: readonly string[];
  readonly inputs: Readonly<Record<string, Input<unknown>>>;
  /** Each possible outcome's chance, from the worst for the roller to the best. */
  odds(given: Given): Record<Answer, number>;
  roll(given: Given, faces: Faces): Played<Answer>;
}

interface Entry<Values, RuleInput, Outcome> {
  readonly id: string;
  readonly summary: string;
  readonly inputs: Inputs<Values>;
  /** The very rule that battles run. */
  readonly rule: Rule<RuleInput, Outcome>;
  prepare(values: Values): RuleInput;
  answer(outcome: Outcome): Answer;
  /** The order of outcomes that are words. */
  readonly order?: readonly Answer[];
}

export function publicRule<Values, RuleInput, Outcome>(
  entry: Entry<Values, RuleInput, Outcome>,
): PublicRule {
  const { id, summary, inputs, rule, prepare, answer, order = [] } = entry;
  return {
    id,
    summary,
    title: id,
    cites: [rule.number],
    inputs,
    odds(given) {
      const odds = mapOdds(oddsOf(rule, prepare(readInputs(inputs, given))), answer);
      const inOrder = odds.toSorted((a, b) => order.indexOf(a.outcome) - order.indexOf(b.outcome));
      // Twelve places drop the dust of floating-point sums, and keep every real digit that matters.
      return Object.fromEntries(
        inOrder.map(({ outcome, chance }) => [outcome, Number(chance.toPrecision(12))]),
      );
    },
    roll(given, faces) {
      const { outcome, trace } = play(rule, prepare(readInputs(inputs, given)), faces);
      return { outcome: answer(outcome), trace };
    },
  };
}

export function asItIs<Value>(value: Value): Value {
  return value;
}
