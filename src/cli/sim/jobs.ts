import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { type Played, playBattle, type Request } from './request.ts';

/** Plays battles in a process of its own, taking the next of the queue as each one ends. */
function work(
  request: Request,
  queue: number[],
  onReport: (report: Played) => void,
): Promise<void> {
  const worker = fork(new URL('./worker.ts', import.meta.url));
  const feed = (): void => {
    const index = queue.shift();
    if (index === undefined) worker.disconnect();
    else worker.send([request, index]);
  };
  worker.on('message', (report: Played) => {
    onReport(report);
    feed();
  });
  feed();
  return new Promise((resolve, reject) => {
    worker.on('error', reject);
    worker.on('exit', (code, signal) => {
      if (code === 0) return resolve();
      queue.length = 0;
      reject(new Error(`A simulation process stopped with ${signal ?? `code ${code}`}`));
    });
  });
}

/** Plays every battle of a request. With several jobs the reports come in no fixed order. */
export async function playBattles(
  request: Request,
  jobs: number,
  onReport: (report: Played) => void,
): Promise<void> {
  const queue = Array.from({ length: request.battles }, (_, index) => index);
  const length = Math.min(jobs, request.battles, availableParallelism());
  if (length > 1) await Promise.all(Array.from({ length }, () => work(request, queue, onReport)));
  else for (const index of queue) onReport(playBattle(request, index));
}
