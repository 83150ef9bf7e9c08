/** Sets up a batch of work, untimed. The batch then returns how many operations it did. */
export type Workload = () => () => number;

/** Operations a second of processor time. */
export interface Rates {
  readonly ours: number;
  readonly peer: number;
}

const LAPS = 7;
const LAP_MS = 120;

/** Processor time, the collector's threads included. Unlike the clock, it stops for other programs. */
function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function lap(workload: Workload, lengthMs = LAP_MS): number {
  let operations = 0;
  let ms = 0;
  while (ms < lengthMs) {
    const batch = workload();
    const began = processorMs();
    operations += batch();
    ms += processorMs() - began;
  }
  return (operations * 1000) / ms;
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
}

/** The median rate of each, once compiled. They take laps in turn, so that a busy spell slows both. */
export function race(ours: Workload, peer: Workload, warmUpMs = 400): Rates {
  lap(ours, warmUpMs);
  lap(peer, warmUpMs);
  const laps = Array.from({ length: LAPS }, () => ({ ours: lap(ours), peer: lap(peer) }));
  return { ours: median(laps.map(({ ours }) => ours)), peer: median(laps.map(({ peer }) => peer)) };
}
