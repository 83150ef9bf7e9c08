import { wrap } from 'comlink';
import type { Explanation, Threat } from '../../ai/explanation.ts';
import type { Command } from '../../battle/command.ts';
import type { SoldierId } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';

/** What the worker answers. Players and rulesets cannot be sent to it, so they go by id. */
export interface Mind {
  decide(ruleset: string, player: string, view: View, seed: number): Command;
  explain(ruleset: string, player: string, view: View, seed: number): Explanation;
  threats(ruleset: string, view: View, soldier: SoldierId): readonly Threat[];
}

/** The AI, off the page's thread. All it is ever sent is a side's view. */
export interface Thinker {
  decide(player: string, view: View, seed: number): Promise<Command>;
  explain(player: string, view: View, seed: number): Promise<Explanation>;
  threats(view: View, soldier: SoldierId): Promise<readonly Threat[]>;
}

/** Starts a worker that lasts until `ended`. */
export function startThinker(ruleset: string, ended: AbortSignal): Thinker {
  const worker = new Worker(new URL('./ai-worker.ts', import.meta.url), { type: 'module' });
  const mind = wrap<Mind>(worker);
  const waiting = new Set<(problem: Error) => void>();
  let failure: Error | null = null;
  worker.addEventListener('error', () => {
    failure = new Error('The AI could not be loaded.');
    for (const reject of waiting) reject(failure);
  });
  ended.addEventListener('abort', () => worker.terminate());

  /** A worker that never loaded would leave its questions unanswered for ever. */
  function unlessFailed<Answer>(answer: Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (failure) reject(failure);
      waiting.add(reject);
      answer.then(resolve, reject).finally(() => waiting.delete(reject));
    });
  }

  return {
    decide: (...question) => unlessFailed(mind.decide(ruleset, ...question)),
    explain: (...question) => unlessFailed(mind.explain(ruleset, ...question)),
    threats: (...question) => unlessFailed(mind.threats(ruleset, ...question)),
  };
}
