/** Sets up a batch of work, untimed. The batch then returns how many operations it did. */
export type Workload = () => () => number;

/** Processor time, the collector's threads included. Unlike the clock, it stops for other programs. */
function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Works for at least so long, and gives the operations a second. */
export function lap(workload: Workload, lengthMs: number): number {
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
