import { type Notice, notice, notify } from '../notice.ts';
import { storeTrouble } from './store.ts';

/** The longest that a game waits for a slow store before it plays on. */
const PATIENCE = 1000;

/** Makes a game's writes one at a time, and warns once for as long as they fail. */
interface WriteQueue {
  /** Never rejects. It settles with the write, or before it if the store is slow. */
  add(write: () => Promise<void>): Promise<void>;
  /** Takes the warning back, once the game is known to be saved. */
  reassure(): void;
}

/** `warningFor` is given why the store failed, as the end of a sentence. */
export function createWriteQueue(warningFor: (trouble: string) => Notice): WriteQueue {
  let writes = Promise.resolve();
  let warning: Notice | null = null;

  function warn(error: unknown): void {
    if (warning) return;
    warning = warningFor(storeTrouble(error));
    notify(warning);
  }

  return {
    add(write) {
      writes = writes.then(write).catch(warn);
      return Promise.race([writes, new Promise<void>((resolve) => setTimeout(resolve, PATIENCE))]);
    },
    reassure() {
      if (warning && notice.value === warning) notify(null);
      warning = null;
    },
  };
}
