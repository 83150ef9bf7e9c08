import type { Faces } from '../../../dice/generator.ts';
import { type Payoffs, regretsAfter, reversed, shares } from '../../payoffs.ts';

const ITERATIONS = 20;
const GRAIN = 10_000;

/** Mixes of the rows and of the columns that neither player can much exploit, by regret matching. */
export function equilibrium(matrix: Payoffs): readonly [rows: number[], columns: number[]] {
  const reverse = reversed(matrix);
  let [own, his] = [matrix.map(() => 0), reverse.map(() => 0)];
  let [rows, columns] = [own, his];
  const added = (sums: number[], mix: number[], weight: number): number[] =>
    sums.map((sum, place) => sum + weight * (mix[place] ?? 0));
  for (let step = 1; step <= ITERATIONS; step++) {
    own = regretsAfter(own, matrix, shares(his));
    his = regretsAfter(his, reverse, shares(own));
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
