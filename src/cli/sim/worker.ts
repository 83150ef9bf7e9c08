import { parentPort, type Worker, workerData } from 'node:worker_threads';
import { playBattle, type Request } from './request.ts';
import { startThread } from './thread.ts';

/** Starts a thread on this file. It answers each battle's index with that battle's report. */
export function startWorker(request: Request): Worker {
  return startThread(import.meta.url, request);
}

parentPort?.on('message', (index: number) => {
  parentPort?.postMessage(playBattle(workerData as Request, index));
});
