import type { Worker } from 'node:worker_threads';
import type { Heat } from './racer.ts';
import { spreadOf } from './spread.ts';
import { answerOf, startThread } from './thread.ts';

/** Operations a second of processor time. */
export interface Rates {
  readonly ours: number;
  readonly peer: number;
}

const LAPS = 9;
const LAP_MS = 120;
/** A whole engine takes the compiler longer than one loop does. */
const WARM_UP_MS: Readonly<Record<Heat['id'], number>> = { commands: 4000, sight: 400, rolls: 400 };

function lapOf(thread: Worker, lengthMs: number): Promise<number> {
  thread.postMessage(lengthMs);
  return answerOf(thread);
}

/**
 * The median rate of each, once compiled. Each has a thread, for in a shared one the running of
 * either throws away the other's compiled code. They take laps in turn, so a busy spell slows both.
 */
export async function race(heat: Heat): Promise<Rates> {
  const ours = startThread('racer', { heat, runner: 'ours' });
  const peer = startThread('racer', { heat, runner: 'peer' });
  try {
    for (const thread of [ours, peer]) await lapOf(thread, WARM_UP_MS[heat.id]);
    const laps: Rates[] = [];
    while (laps.length < LAPS) {
      laps.push({ ours: await lapOf(ours, LAP_MS), peer: await lapOf(peer, LAP_MS) });
    }
    const median = (runner: keyof Rates): number => spreadOf(laps.map((lap) => lap[runner]))[0];
    return { ours: median('ours'), peer: median('peer') };
  } finally {
    await Promise.all([ours.terminate(), peer.terminate()]);
  }
}
