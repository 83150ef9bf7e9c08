import type { Faces } from '../../../dice/generator.ts';

type Matrix = readonly (readonly number[])[];

const ITERATIONS = 20;
const GRAIN = 10_000;

export function shares(weights: readonly number[]): number[] {
  const sum = weights.reduce((soFar, weight) => soFar + weight, 0);
  return weights.map((weight) => (sum > 0 ? weight / sum : 1 / weights.length));
}

function dot(values: readonly number[], mix: readonly number[]): number {
  let sum = 0;
  for (let place = 0; place < values.length; place++)
    sum += (values[place] ?? 0) * (mix[place] ?? 0);
  return sum;
}

/** Each row's mean payoff against a mix of the columns. */
export function against(matrix: Matrix, mix: readonly number[]): number[] {
  return matrix.map((row) => dot(row, mix));
}

/** The same game, as the other player sees it. */
export function turnedRound(matrix: Matrix): Matrix {
  return (matrix[0] ?? []).map((_, column) => matrix.map((row) => -(row[column] ?? 0)));
}

function regretted(regrets: readonly number[], values: readonly number[]): number[] {
  const mean = dot(values, shares(regrets));
  return regrets.map((regret, place) => Math.max(0, regret + (values[place] ?? 0) - mean));
}

/** Mixes of the rows and of the columns that neither player can much exploit, by regret matching. */
export function equilibrium(matrix: Matrix): readonly [rows: number[], columns: number[]] {
  const reverse = turnedRound(matrix);
  let [own, his] = [matrix.map(() => 0), reverse.map(() => 0)];
  let [rows, columns] = [own, his];
  const added = (sums: number[], mix: number[], weight: number): number[] =>
    sums.map((sum, place) => sum + weight * (mix[place] ?? 0));
  for (let step = 1; step <= ITERATIONS; step++) {
    own = regretted(own, against(matrix, shares(his)));
    his = regretted(his, against(reverse, shares(own)));
    [rows, columns] = [added(rows, shares(own), step), added(columns, shares(his), step)];
  }
  return [shares(rows), shares(columns)];
}

/** Favours the better values. One that is worse by `blur` is taken about a third as often. */
export function leaning(values: readonly number[], blur: number): number[] {
  const best = Math.max(...values);
  return shares(values.map((value) => Math.exp((value - best) / blur)));
}

export function drawn<Item>(items: readonly Item[], mix: readonly number[], faces: Faces): Item {
  let left = (faces(GRAIN) - 0.5) / GRAIN;
  const item = items.find((_, place) => {
    left -= mix[place] ?? 0;
    return left < 0;
  });
  if (item === undefined) throw new Error('There is nothing to choose from');
  return item;
}
