import { type Remote, releaseProxy, wrap } from 'comlink';

/**
 * Milliseconds that each try may take. A worker that is killed says nothing, and looks like one that
 * is thinking, so each has longer than the last.
 */
const DEADLINES = [5000, 20_000, 80_000];
/** Before a new worker is started, in case the connection has only blinked. */
const BREATH = 400;

type Question<Mind, Answer> = (mind: Remote<Mind>) => Promise<Answer>;

type Ask<Mind> = <Answer>(question: Question<Mind, Answer>) => Promise<Answer>;

interface Life<Mind> {
  ask<Answer>(question: Question<Mind, Answer>, deadline: number): Promise<Answer>;
  end(): void;
}

function begin<Mind>(worker: Worker): Life<Mind> {
  const mind = wrap<Mind>(worker);
  let hasEnded = false;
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
    ask: <Answer>(question: Question<Mind, Answer>, deadline: number) =>
      new Promise<Answer>((resolve, reject) => {
        if (failure) throw failure;
        fail = reject;
        timer = setTimeout(() => reject(new Error('The AI stopped answering')), deadline);
        question(mind).then(resolve, reject);
      }).finally(() => clearTimeout(timer)),
    end() {
      if (hasEnded) return;
      hasEnded = true;
      clearTimeout(timer);
      // Or else comlink would hold the worker for good, and through it the battle that asked.
      mind[releaseProxy]();
      worker.terminate();
    },
  };
}

/**
 * Puts questions to a worker one at a time. If it fails or falls silent, a new one is asked the same,
 * so an answer must depend on the question alone. After `ended`, nothing is answered.
 */
export function keepAlive<Mind>(start: () => Worker, ended: AbortSignal): Ask<Mind> {
  let life = begin<Mind>(start());
  let queue: Promise<unknown> = Promise.resolve();
  ended.addEventListener('abort', () => life.end());

  async function insist<Answer>(
    question: Question<Mind, Answer>,
    [deadline = 0, ...rest]: readonly number[],
  ): Promise<Answer> {
    if (ended.aborted) return new Promise(() => {});
    try {
      return await life.ask(question, deadline);
    } catch (error) {
      if (rest.length === 0) throw error;
      life.end();
      await new Promise((resolve) => setTimeout(resolve, BREATH));
      if (!ended.aborted) life = begin(start());
      return insist(question, rest);
    }
  }

  return (question) => {
    const answer = queue.then(() => insist(question, DEADLINES));
    queue = answer.catch(() => {});
    return answer;
  };
}
