import { Worker } from 'node:worker_threads';

/** Starts a thread on a module, given by its URL, whether it is bundled or a checkout's TypeScript. */
export function startThread(file: string, workerData?: object): Worker {
  if (!file.endsWith('.ts')) return new Worker(new URL(file), { workerData });
  // A thread does not inherit the loader that runs a checkout's TypeScript.
  const loader = JSON.stringify(import.meta.resolve('tsx/esm/api'));
  const start = `import(${loader}).then((tsx) => (tsx.register(), import(${JSON.stringify(file)})))`;
  return new Worker(start, { eval: true, execArgv: [], workerData });
}
