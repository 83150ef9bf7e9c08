import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import { upTo } from '../../numbers/range.ts';
import { type Played, playBattle, type Request } from './request.ts';
import { startWorker } from './worker.ts';

/** Shares out jobs among threads, each of which answers a message with one of its own. */
export async function shareOut<Job, Answer>(
  workers: readonly Worker[],
  jobs: readonly Job[],
  onAnswer: (answer: Answer, place: number) => void,
): Promise<void> {
  // The threads share one iterator, so each takes the next job as its last one ends.
  const queue = jobs.entries();
  await Promise.all(
    workers.map(async (worker) => {
      for (const [place, job] of queue) {
        worker.postMessage(job);
        const [answer] = await once(worker, 'message');
        onAnswer(answer, place);
      }
    }),
  );
}

/** Plays every battle of a request. With several jobs the reports come in no fixed order. */
export async function playBattles(
  request: Request,
  jobs: number | undefined,
  onReport: (report: Played) => void,
): Promise<void> {
  const indices = upTo(0, request.battles - 1);
  const length = Math.min(
    jobs ?? Number.POSITIVE_INFINITY,
    request.battles,
    availableParallelism(),
  );
  if (length === 1) {
    for (const index of indices) onReport(playBattle(request, index));
    return;
  }
  const workers = Array.from({ length }, () => startWorker(request));
  try {
    await shareOut<number, Played>(workers, indices, (report) => onReport(report));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
