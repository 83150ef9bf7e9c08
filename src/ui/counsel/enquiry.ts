import { type ReadonlySignal, signal } from '@preact/signals';
import { effectUntil } from '../effect-until.ts';

/** What came of a question: its answer, or else why there is none. */
export interface Reply<Question, Answer> {
  readonly question: Question;
  readonly answer: Answer | null;
  readonly problem: string | null;
}

/**
 * Keeps asking whatever a signal holds, and gives the last reply, which may be to an older question.
 * One is asked at a time, so that dragging through a replay cannot bury the worker in stale ones.
 */
export function enquire<Question, Answer>(
  wanted: ReadonlySignal<Question | null>,
  ask: (question: Question) => Promise<Answer>,
  ended: AbortSignal,
): ReadonlySignal<Reply<Question, Answer> | null> {
  const reply = signal<Reply<Question, Answer> | null>(null);
  const isAsking = signal(false);

  async function put(question: Question): Promise<void> {
    isAsking.value = true;
    try {
      reply.value = { question, answer: await ask(question), problem: null };
    } catch (error) {
      const problem = error instanceof Error ? error.message : String(error);
      reply.value = { question, answer: null, problem };
    }
    isAsking.value = false;
  }

  effectUntil(ended, () => {
    const question = wanted.value;
    if (question !== null && !isAsking.value && question !== reply.value?.question)
      void put(question);
  });
  return reply;
}
