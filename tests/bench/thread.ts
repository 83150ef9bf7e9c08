import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';

/** Starts one of the bundle's other entries, with a heap and compiled code of its own. */
export function startThread(entry: 'racer' | 'previewer', workerData: object): Worker {
  return new Worker(join(dirname(fileURLToPath(import.meta.url)), `${entry}.js`), { workerData });
}

export async function answerOf<Answer>(thread: Worker): Promise<Answer> {
  const [answer] = await once(thread, 'message');
  return answer;
}
