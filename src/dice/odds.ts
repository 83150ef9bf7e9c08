import { remembering } from '../memo/by-key.ts';
import { lasting } from '../memo/lasting.ts';
import type { Dice, Rule } from './rule.ts';

export interface Chance<Outcome> {
  readonly outcome: Outcome;
  readonly chance: number;
}

/** Every possible outcome, each once. The chances total 1. */
export type Odds<Outcome> = readonly Chance<Outcome>[];

/** A rule that branches more than this needs splitting into sub-rules. */
const RUN_BUDGET = 100_000;
const CACHE_LIMIT = 50_000;

const remembered = lasting(remembering<Odds<unknown>>(CACHE_LIMIT));

/** The exact odds of a rule, found by running it down every branch. */
export function oddsOf<Input, Outcome>(rule: Rule<Input, Outcome>, input: Input): Odds<Outcome> {
  return remembered(rule.id + JSON.stringify(input), () => explore(rule, input)) as Odds<Outcome>;
}

export function chanceThat<Outcome>(
  odds: Odds<Outcome>,
  holds: (outcome: Outcome) => boolean,
): number {
  return odds.reduce((sum, { outcome, chance }) => (holds(outcome) ? sum + chance : sum), 0);
}

export function meanOf<Outcome>(
  odds: Odds<Outcome>,
  amountOf: (outcome: Outcome) => number,
): number {
  return odds.reduce((sum, { outcome, chance }) => sum + chance * amountOf(outcome), 0);
}

type Key = string | number;

function textOf(outcome: unknown): Key {
  return typeof outcome === 'number' ? outcome : JSON.stringify(outcome);
}

/** Reads each outcome another way, and merges those that then read the same. */
export function mapOdds<From, To>(
  odds: Odds<From>,
  read: (outcome: From) => To,
  keyOf: (outcome: To) => Key = textOf,
): Odds<To> {
  const merged = new Map<Key, Chance<To>>();
  for (const { outcome: from, chance } of odds) {
    const outcome = read(from);
    addChance(merged, keyOf(outcome), outcome, chance);
  }
  return [...merged.values()];
}

function addChance<Outcome>(
  merged: Map<Key, Chance<Outcome>>,
  key: Key,
  outcome: Outcome,
  chance: number,
): void {
  merged.set(key, { outcome, chance: chance + (merged.get(key)?.chance ?? 0) });
}

interface Fork {
  taken: number;
  readonly branches: number;
  /** The odds of the sub-rule that forks here, so that later runs need not look them up. */
  readonly odds: Odds<unknown> | null;
}

function forkAmong(odds: Odds<unknown>): Fork {
  return { taken: 0, branches: odds.length, odds };
}

function explore<Input, Outcome>(rule: Rule<Input, Outcome>, input: Input): Odds<Outcome> {
  const merged = new Map<Key, Chance<Outcome>>();
  const forks: Fork[] = [];
  let runs = 0;
  do {
    if (++runs > RUN_BUDGET) throw new Error(`${rule.id} has too many branches`);
    const { outcome, chance } = runAlong(forks, rule, input);
    addChance(merged, textOf(outcome), outcome, chance);
  } while (advance(forks));
  const odds = [...merged.values()];
  const total = chanceThat(odds, () => true);
  if (Math.abs(total - 1) > 1e-9) throw new Error(`The chances of ${rule.id} total ${total}`);
  return odds;
}

/** One run, taking the recorded branch at each fork and the first at every new one. */
function runAlong<Input, Outcome>(
  forks: Fork[],
  rule: Rule<Input, Outcome>,
  input: Input,
): Chance<Outcome> {
  let depth = 0;
  let chance = 1;
  const dice: Dice = {
    roll(sides) {
      const fork = forks[depth] ?? { taken: 0, branches: sides, odds: null };
      forks[depth++] = fork;
      chance /= sides;
      return fork.taken + 1;
    },
    apply<SubInput, SubOutcome>(subRule: Rule<SubInput, SubOutcome>, subInput: SubInput) {
      const fork = forks[depth] ?? forkAmong(oddsOf(subRule, subInput));
      forks[depth++] = fork;
      const branch = fork.odds?.[fork.taken];
      if (!branch) throw new Error(`${rule.id} does not run the same way twice`);
      chance *= branch.chance;
      return branch.outcome as SubOutcome;
    },
  };
  const outcome = rule.run(input, dice);
  return { outcome, chance };
}

/** Moves on to the next path, like an odometer. False when all have been taken. */
function advance(forks: Fork[]): boolean {
  for (let last = forks.at(-1); last; last = forks.at(-1)) {
    if (++last.taken < last.branches) return true;
    forks.pop();
  }
  return false;
}
