import type { Explanation, Threat } from '../../ai/explanation.ts';
import type { Command } from '../../battle/command.ts';
import type { SoldierId } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { keepAlive } from './revival.ts';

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

/** Starts a worker that lasts until `ended`, and is replaced if it dies. */
export function startThinker(ruleset: string, ended: AbortSignal): Thinker {
  const ask = keepAlive<Mind>(
    () => new Worker(new URL('./ai-worker.ts', import.meta.url), { type: 'module' }),
    ended,
  );
  return {
    decide: (...question) => ask((mind) => mind.decide(ruleset, ...question)),
    explain: (...question) => ask((mind) => mind.explain(ruleset, ...question)),
    threats: (...question) => ask((mind) => mind.threats(ruleset, ...question)),
  };
}
