import { type Remote, wrap } from 'comlink';

/**
 * Milliseconds that each try may take. A worker that is killed says nothing, and looks like one that
 * is thinking, so each has longer than the last.
 */
const DEADLINES = [5000, 20_000, 80_000] as const;
/** Before a new worker is started, in case the connection has only blinked. */
const BREATH = 400;

export type Ask<Mind> = <Answer>(
  question: (mind: Remote<Mind>) => Promise<Answer>,
) => Promise<Answer>;

interface Life<Mind> {
  readonly ask: Ask<Mind>;
  end(): void;
}

function begin<Mind>(worker: Worker, deadline: number): Life<Mind> {
  const mind = wrap<Mind>(worker);
  let failure: Error | null = null;
  let fail = (_: Error): void => {};
  let timer: ReturnType<typeof setTimeout> | undefined;
  worker.addEventListener('error', (event) => {
    // Or else the page would hear of it as an error of its own.
    event.preventDefault();
    failure = new Error(`The AI stopped: ${event.message ?? 'it could not be loaded'}`);
    fail(failure);
  });
  return {
    ask: (question) =>
      new Promise<Awaited<ReturnType<typeof question>>>((resolve, reject) => {
        if (failure) throw failure;
        fail = reject;
        timer = setTimeout(() => reject(new Error('The AI stopped answering')), deadline);
        Promise.resolve(question(mind)).then(resolve, reject);
      }).finally(() => clearTimeout(timer)),
    end() {
      clearTimeout(timer);
      worker.terminate();
    },
  };
}

/**
 * Puts questions to a worker one at a time. If it fails or falls silent, a new one is asked the same,
 * so an answer must depend on the question alone. After `ended`, nothing is answered.
 */
export function keepAlive<Mind>(start: () => Worker, ended: AbortSignal): Ask<Mind> {
  const [usual, ...longer] = DEADLINES;
  let life = begin<Mind>(start(), usual);
  let queue: Promise<unknown> = Promise.resolve();
  ended.addEventListener('abort', () => life.end());

  async function insist<Answer>(
    question: (mind: Remote<Mind>) => Promise<Answer>,
    [next, ...rest]: readonly number[],
  ): Promise<Answer> {
    if (ended.aborted) return new Promise(() => {});
    try {
      return await life.ask(question);
    } catch (error) {
      if (next === undefined) throw error;
      life.end();
      await new Promise((resolve) => setTimeout(resolve, BREATH));
      if (!ended.aborted) life = begin(start(), next);
      return insist(question, rest);
    }
  }

  return (question) => {
    const answer = queue.then(() => insist(question, longer));
    queue = answer.catch(() => {});
    return answer;
  };
}
