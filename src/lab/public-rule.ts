import type { Legend } from '../battle/prospect.ts';
import type { Call, Facts } from '../dice/call.ts';
import type { Faces } from '../dice/generator.ts';
import { mapOdds, oddsOf } from '../dice/odds.ts';
import { type Played, play } from '../dice/play.ts';
import type { Rule } from '../dice/rule.ts';
import { upTo } from '../numbers/range.ts';
import { type Answer, type Distribution, meanAmount, named, rowsOf } from './distribution.ts';
import { type Given, readInputs } from './given.ts';
import type { Input, Inputs } from './inputs.ts';
import type { Shift } from './shifts.ts';

/** A rule with its inputs read. */
export interface Setup {
  /** Equal for two setups that make the very same roll. */
  readonly key: string;
  /** The dice that are made larger or smaller before any is rolled. */
  readonly shifts: readonly Shift[];
  /** Why a battle would not offer this roll. */
  readonly caveat: string | null;
  distribution(): Distribution;
  roll(faces: Faces): Rolled;
}

export interface Rolled extends Played<Answer> {
  readonly label: string;
  /** The suppressions that it gives, or takes away if negative. Null for a rule that does neither. */
  readonly suppression: number | null;
}

/** A rule that answers for its odds. */
export interface PublicRule {
  readonly id: string;
  readonly title: string;
  /** What it rolls for, in a few words. */
  readonly gist: string;
  /** The gist, with the rules' numbers. */
  readonly summary: string;
  /** It takes suppression away. */
  readonly relieves: boolean;
  /** The numbers of the rules that it runs. */
  readonly cites: readonly string[];
  readonly inputs: Readonly<Record<string, Input>>;
  /** Inputs to begin with. It has every one that is required. */
  readonly example: Facts;
  /** What its outcomes are, for the axis of a chart. */
  readonly axis: string;
  /** Its outcomes are displacements such as "-2,0", which have no order. */
  readonly isSpatial: boolean;
  /** The outcome whose chance, or that of any beyond it, is most often wanted. */
  readonly goals: readonly Answer[];
  setUp(given: Given): Setup;
  /** Each possible outcome's chance, from the worst for the roller to the best. */
  odds(given: Given): Record<Answer, number>;
  roll(given: Given, faces: Faces): Played<Answer>;
  /** Its inputs for a roll of a battle's, or null when that is not its roll. */
  inputsFor(call: Call): Facts | null;
}

interface Entry<Values, RuleInput, Outcome>
  extends Pick<PublicRule, 'id' | 'title' | 'gist'>,
    Partial<Pick<PublicRule, 'axis' | 'isSpatial' | 'goals' | 'relieves'>> {
  /** Such as "H5, H7 to H20". */
  readonly cites: string;
  readonly inputs: Inputs<Values>;
  readonly example: Partial<NoInfer<Values>> & Facts;
  /** The very rule that battles run. */
  readonly rule: Rule<RuleInput, Outcome>;
  /** Other rules of the same input that battles run in its place. */
  readonly kin?: readonly Rule<RuleInput, unknown>[];
  ruleFor?(values: NoInfer<Values>): Rule<RuleInput, Outcome>;
  prepare(values: NoInfer<Values>): RuleInput;
  /** The reverse of `prepare`. */
  recall?(input: RuleInput, facts: Facts): Facts | null;
  answer(outcome: Outcome, values: NoInfer<Values>): Answer;
  /** The order, names and tones of outcomes that are words. */
  readonly legend?: Legend<string> | ((values: NoInfer<Values>) => Legend<string>);
  /** What the mean is of, where that is not the answer. Null leaves an outcome out. */
  readonly amount?: { readonly name: string; of(outcome: Outcome): number | null };
  suppression?(outcome: Outcome): number;
  shifts?(values: NoInfer<Values>, input: RuleInput): readonly (Shift | null)[];
  caveat?(values: NoInfer<Values>): string | null;
}

function numbersIn(cites: string): string[] {
  return cites.split(', ').flatMap((span) => {
    const [first = 0, last = first] = span.match(/\d+/g)?.map(Number) ?? [];
    return upTo(first, last).map((number) => `${span.charAt(0)}${number}`);
  });
}

function setUp<Values, RuleInput, Outcome>(
  entry: Entry<Values, RuleInput, Outcome>,
  values: Values,
): Setup {
  const rule = entry.ruleFor?.(values) ?? entry.rule;
  const input = entry.prepare(values);
  const legend = typeof entry.legend === 'function' ? entry.legend(values) : (entry.legend ?? {});
  const words = Object.keys(legend);
  const answer = (outcome: Outcome): Answer => entry.answer(outcome, values);
  const scale = `step, from 0 for ${legend[words[0] ?? '']?.label} to ${words.length - 1} for ${legend[words.at(-1) ?? '']?.label}`;
  const amount = entry.amount ?? {
    name: entry.axis?.toLowerCase() ?? scale,
    of: (outcome: Outcome) =>
      entry.axis ? Number(answer(outcome)) : words.indexOf(String(answer(outcome))),
  };
  return {
    key: rule.id + JSON.stringify(input),
    shifts: entry.shifts?.(values, input).filter((shift) => shift !== null) ?? [],
    caveat: entry.caveat?.(values) ?? null,
    distribution() {
      const odds = oddsOf(rule, input);
      return {
        rows: rowsOf(mapOdds(odds, answer), legend),
        mean: meanAmount(
          { name: amount.name, isOfOutcomes: !entry.amount },
          mapOdds(odds, amount.of),
        ),
      };
    },
    roll(faces) {
      const { outcome, trace } = play(rule, input, faces);
      const { answer: result, label } = named(answer(outcome), legend);
      return { outcome: result, label, trace, suppression: entry.suppression?.(outcome) ?? null };
    },
  };
}

/** A diagonal's length is cut to two places, unless that would change the roll. */
function tidied(values: Facts, rollOf: (values: Facts) => string): Facts {
  const { squares } = values;
  if (typeof squares !== 'number' || Number.isInteger(squares)) return values;
  const short = { ...values, squares: Number(squares.toFixed(2)) };
  return rollOf(short) === rollOf(values) ? short : values;
}

export function publicRule<Values extends Facts, RuleInput, Outcome>(
  entry: Entry<Values, RuleInput, Outcome>,
): PublicRule {
  const { id, title, inputs, example, axis = 'Outcome', isSpatial = false, goals = [] } = entry;
  const read = (given: Given): Setup => setUp(entry, readInputs(inputs, given));
  const ruleIds = [entry.rule, ...(entry.kin ?? [])].map((rule) => rule.id);
  return {
    id,
    title,
    inputs,
    example,
    axis,
    isSpatial,
    goals,
    gist: entry.gist,
    relieves: entry.relieves ?? false,
    summary: `${entry.gist} (${entry.cites})`,
    cites: numbersIn(entry.cites),
    setUp: read,
    odds(given) {
      const possible = read(given)
        .distribution()
        .rows.filter(({ exactly }) => exactly > 0);
      return Object.fromEntries(possible.map(({ answer, exactly }) => [answer, exactly]));
    },
    roll: (given, faces) => read(given).roll(faces),
    inputsFor({ rule, input, facts = {} }) {
      const found = ruleIds.includes(rule) ? entry.recall?.(input as RuleInput, facts) : null;
      if (!found) return null;
      const isNeeded = ([name, value]: readonly [string, unknown]): boolean =>
        name in inputs && value !== inputs[name]?.fallback;
      return tidied(
        Object.fromEntries(Object.entries(found).filter(isNeeded)),
        (values) => read(Object.entries(values)).key,
      );
    },
  };
}

export function asItIs<Value>(value: Value): Value {
  return value;
}
