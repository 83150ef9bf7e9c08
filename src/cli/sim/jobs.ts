import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { type Played, playBattle, type Request } from './request.ts';
import { startWorker } from './worker.ts';

/** Plays every battle of a request. With several jobs the reports come in no fixed order. */
export async function playBattles(
  request: Request,
  jobs: number | undefined,
  onReport: (report: Played) => void,
): Promise<void> {
  const queue = Array.from({ length: request.battles }, (_, index) => index).values();
  const length = Math.min(
    jobs ?? Number.POSITIVE_INFINITY,
    request.battles,
    availableParallelism(),
  );
  if (length === 1) {
    for (const index of queue) onReport(playBattle(request, index));
    return;
  }
  const workers = Array.from({ length }, () => startWorker(request));
  try {
    // The threads share one iterator, so each takes the next battle as its last one ends.
    await Promise.all(
      workers.map(async (worker) => {
        for (const index of queue) {
          worker.postMessage(index);
          const [report] = await once(worker, 'message');
          onReport(report);
        }
      }),
    );
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
