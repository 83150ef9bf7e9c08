import { isRefusal, type Refusal } from '../../battle/command.ts';
import type { Consequences, Prompt } from '../../space/prompt.ts';
import { tellOdds } from './preview-words.ts';
import { sentences } from './sentences.ts';

export function tellPrompt({ title }: Pick<Prompt, 'title'>, craft: string | undefined): string {
  const whose = craft && !title.includes(craft) ? `${craft}, ` : '';
  return sentences([`Your turn: ${whose}${title}`]);
}

/** The odds of the orders chosen. Its tables are left to be read at leisure. */
export function tellConsequences(answer: Consequences | Refusal): string {
  if (isRefusal(answer)) return sentences([answer.reason]);
  return sentences([
    ...answer.forecasts.map(({ title, outcomes }) => `${title}: ${tellOdds(outcomes)}`),
    ...(answer.notes ?? []).map(({ text }) => text),
  ]);
}
