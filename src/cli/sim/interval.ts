export type Interval = readonly [low: number, high: number];

/** The standard deviations either side of a normal mean that hold 95% of it. */
const Z = 1.959964;

/** Wilson's 95% interval for a rate. Unlike the usual one, it holds near 0 and 1. */
export function wilsonInterval(successes: number, trials: number): Interval {
  const centre = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const margin =
    (Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return [successes === 0 ? 0 : centre - margin, successes === trials ? 1 : centre + margin];
}
