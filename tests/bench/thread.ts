import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';

/** Runs one of the bundle's other entries with a heap and a compiler of its own, for its answer. */
export async function inThread<Answer>(
  entry: 'racer' | 'previewer',
  workerData: object,
): Promise<Answer> {
  const worker = new Worker(join(dirname(fileURLToPath(import.meta.url)), `${entry}.js`), {
    workerData,
  });
  const [answer] = await once(worker, 'message');
  await worker.terminate();
  return answer;
}
