import type { Faces } from '../dice/generator.ts';
import { sum } from '../numbers/sum.ts';

/** What each choice of ours (a row) is worth to us against each of the enemy's (a column). */
export type Payoffs = readonly (readonly number[])[];

export function shares(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => (total > 0 ? weight / total : 1 / weights.length));
}

export function weighted(values: readonly number[], mix: readonly number[]): number {
  let total = 0;
  for (let place = 0; place < values.length; place++)
    total += (values[place] ?? 0) * (mix[place] ?? 0);
  return total;
}

/** The same game, from the enemy's side. */
export function reversed(payoffs: Payoffs): Payoffs {
  return (payoffs[0] ?? []).map((_, column) => payoffs.map((row) => -(row[column] ?? 0)));
}

/** Each row's mean payoff against a mix of the columns. */
export function against(payoffs: Payoffs, mix: readonly number[]): number[] {
  return payoffs.map((row) => weighted(row, mix));
}

function regretsAfter(
  regrets: readonly number[],
  payoffs: Payoffs,
  enemy: readonly number[],
): number[] {
  const values = against(payoffs, enemy);
  const got = weighted(values, shares(regrets));
  return regrets.map((regret, row) => Math.max(0, regret + (values[row] ?? 0) - got));
}

/** Mixes of the rows and of the columns that neither player can much exploit, by regret matching. */
export function equilibrium(
  matrix: Payoffs,
  iterations: number,
): readonly [rows: number[], columns: number[]] {
  const reverse = reversed(matrix);
  let [own, his] = [matrix.map(() => 0), reverse.map(() => 0)];
  let [rows, columns] = [own, his];
  const added = (sums: number[], mix: number[], weight: number): number[] =>
    sums.map((soFar, place) => soFar + weight * (mix[place] ?? 0));
  for (let step = 1; step <= iterations; step++) {
    own = regretsAfter(own, matrix, shares(his));
    his = regretsAfter(his, reverse, shares(own));
    [rows, columns] = [added(rows, shares(own), step), added(columns, shares(his), step)];
  }
  return [shares(rows), shares(columns)];
}

/** Draws an item by its share of a mix, with one die of so many sides. */
export function drawn<Item>(
  items: readonly Item[],
  mix: readonly number[],
  faces: Faces,
  sides: number,
): Item {
  let left = (faces(sides) - 0.5) / sides;
  const item = items.find((_, place) => {
    left -= mix[place] ?? 0;
    return left < 0;
  });
  if (item === undefined) throw new Error('There is nothing to choose from');
  return item;
}

/** Favours the better values. One that is worse by `blur` is taken about a third as often. */
export function leaning(values: readonly number[], blur: number): number[] {
  const best = Math.max(...values);
  return shares(values.map((value) => Math.exp((value - best) / blur)));
}
