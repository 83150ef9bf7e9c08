import { wrap } from 'comlink';
import type { Command } from '../../battle/command.ts';
import type { Think } from './ai-worker.ts';

/** The AI, off the page's thread. All it is ever sent is a side's view. */
export interface Opponent {
  think(...question: Parameters<Think>): Promise<Command>;
  dismiss(): void;
}

export function startOpponent(): Opponent {
  const worker = new Worker(new URL('./ai-worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<Think>(worker);
  const loaded = new AbortController();
  worker.addEventListener('error', () => loaded.abort(new Error('The AI could not be loaded.')));
  return {
    think: (...question) =>
      new Promise((resolve, reject) => {
        loaded.signal.throwIfAborted();
        loaded.signal.onabort = () => reject(loaded.signal.reason);
        remote(...question).then(resolve, reject);
      }),
    dismiss: () => worker.terminate(),
  };
}
