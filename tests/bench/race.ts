/** Sets up a batch of work, untimed. The batch then returns how many operations it did. */
export type Workload = () => () => number;

/** Operations a second. */
export interface Rates {
  readonly ours: number;
  readonly peer: number;
}

const WARM_UP_LAPS = 4;
const LAPS = 11;
const LAP_MS = 150;

function lap(workload: Workload): number {
  let operations = 0;
  let ms = 0;
  while (ms < LAP_MS) {
    const batch = workload();
    const began = performance.now();
    operations += batch();
    ms += performance.now() - began;
  }
  return (operations * 1000) / ms;
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
}

/** The median rate of each. They take laps in turn, so that a busy spell slows both. */
export function race(ours: Workload, peer: Workload): Rates {
  const laps = Array.from({ length: WARM_UP_LAPS + LAPS }, () => ({
    ours: lap(ours),
    peer: lap(peer),
  })).slice(WARM_UP_LAPS);
  return { ours: median(laps.map(({ ours }) => ours)), peer: median(laps.map(({ peer }) => peer)) };
}
