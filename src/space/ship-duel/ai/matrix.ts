import type { Faces } from '../../../dice/generator.ts';
import { type Payoffs, regretsAfter, reversed, shares, weighted } from '../../payoffs.ts';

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
  let own = payoffs.map(() => 0);
  let enemy = theirs.map(() => 0);
  let sum = own;
  for (let step = 1; step <= ITERATIONS; step++) {
    own = regretsAfter(own, payoffs, shares(enemy));
    const mix = shares(own);
    enemy = regretsAfter(enemy, theirs, mix);
    sum = sum.map((weight, row) => weight + step * (mix[row] ?? 0));
  }
  return shares(shares(sum).map((share) => (share < TRACE ? 0 : share)));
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

const LOTS = 1000;

export function drawn<Choice>(
  choices: readonly Choice[],
  mix: readonly number[],
  faces: Faces,
): Choice {
  let lot = (faces(LOTS) - 0.5) / LOTS;
  const choice =
    choices.find((_, place) => {
      lot -= mix[place] ?? 0;
      return lot < 0;
    }) ?? choices[0];
  if (choice === undefined) throw new Error('There is nothing to choose');
  return choice;
}
