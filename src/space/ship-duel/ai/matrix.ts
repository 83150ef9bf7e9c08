import { equilibrium, type Payoffs, reversed, shares, weighted } from '../../payoffs.ts';

export interface Game<Order> {
  /** One for each row. */
  readonly orders: readonly Order[];
  readonly payoffs: Payoffs;
}

const ITERATIONS = 60;
/** A share this small is left over from the first iterations, and is no part of the answer. */
const TRACE = 0.04;

/** The mix of rows that no enemy can take advantage of, found by regret matching. */
export function safestMix(payoffs: Payoffs): number[] {
  const theirs = reversed(payoffs);
  const floors = payoffs.map((row) => Math.min(...row));
  const floor = Math.max(...floors);
  const hasSaddle = theirs.some((row) => Math.min(...row) >= -floor);
  if (hasSaddle) return floors.map((_, row) => Number(row === floors.indexOf(floor)));
  const [mix] = equilibrium(payoffs, ITERATIONS);
  return shares(mix.map((share) => (share < TRACE ? 0 : share)));
}

/** A game's worth without solving it: midway between choosing first and choosing last. */
export function roughValue(payoffs: Payoffs): number {
  const floorOf = (game: Payoffs): number => Math.max(...game.map((row) => Math.min(...row)));
  return (floorOf(payoffs) - floorOf(reversed(payoffs))) / 2;
}

/** A game against an enemy who, some share of the time, keeps to a mix: by default, any column at all. */
export function expecting(payoffs: Payoffs, share: number, mix?: readonly number[]): Payoffs {
  return payoffs.map((row) => {
    const expected = weighted(row, mix ?? row.map(() => 1 / row.length));
    return row.map((payoff) => payoff + share * (expected - payoff));
  });
}
