/** What each choice of ours (a row) is worth to us against each of the enemy's (a column). */
export type Payoffs = readonly (readonly number[])[];

export function shares(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => (total > 0 ? weight / total : 1 / weights.length));
}

export function weighted(values: readonly number[], mix: readonly number[]): number {
  let sum = 0;
  for (let place = 0; place < values.length; place++)
    sum += (values[place] ?? 0) * (mix[place] ?? 0);
  return sum;
}

/** The same game, from the enemy's side. */
export function reversed(payoffs: Payoffs): Payoffs {
  return (payoffs[0] ?? []).map((_, column) => payoffs.map((row) => -(row[column] ?? 0)));
}

/** Each row's mean payoff against a mix of the columns. */
export function against(payoffs: Payoffs, mix: readonly number[]): number[] {
  return payoffs.map((row) => weighted(row, mix));
}

export function regretsAfter(
  regrets: readonly number[],
  payoffs: Payoffs,
  enemy: readonly number[],
): number[] {
  const values = against(payoffs, enemy);
  const got = weighted(values, shares(regrets));
  return regrets.map((regret, row) => Math.max(0, regret + (values[row] ?? 0) - got));
}
