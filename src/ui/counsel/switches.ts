import { changeSettings, settings } from '../preferences.ts';
import type { Thoughts } from './thoughts.ts';

/** Every letter is some action's key, so these have marks. */
export const COUNSEL_KEYS = { hint: '?', threats: '!', thinking: '*' } as const;

export function toggleThreats(): void {
  changeSettings({ showsThreats: !settings.value.showsThreats });
}

export function toggleThinking(thoughts: Thoughts): void {
  if (!thoughts.hasAi) return;
  thoughts.release();
  changeSettings({ showsThinking: !settings.value.showsThinking });
}
