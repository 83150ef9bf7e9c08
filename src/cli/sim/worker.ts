import { parentPort, Worker, workerData } from 'node:worker_threads';
import { playBattle, type Request } from './request.ts';

/** Starts a thread on this file. It answers each battle's index with that battle's report. */
export function startWorker(request: Request): Worker {
  const file = import.meta.url;
  if (!file.endsWith('.ts')) return new Worker(new URL(file), { workerData: request });
  // A thread does not inherit the loader that runs a checkout's TypeScript.
  const loader = JSON.stringify(import.meta.resolve('tsx/esm/api'));
  const start = `import(${loader}).then((tsx) => (tsx.register(), import(${JSON.stringify(file)})))`;
  return new Worker(start, { eval: true, execArgv: [], workerData: request });
}

parentPort?.on('message', (index: number) => {
  parentPort?.postMessage(playBattle(workerData as Request, index));
});
