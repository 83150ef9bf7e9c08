import { type Refusal, refuse } from '../../battle/command.ts';
import type { FightCommand, FightPlan, Prompt } from '../prompt.ts';
import { awaited } from './agenda.ts';
import type { Dogfight } from './state.ts';

export function prompt(view: Dogfight): Prompt | null {
  return awaited(view)?.prompt ?? null;
}

export function plan(view: Dogfight, { choices }: FightCommand): FightPlan | Refusal {
  return awaited(view)?.plan(choices) ?? refuse('battle-over', 'The fight is over.');
}
