import { changeSettings, settings } from '../preferences.ts';
import type { Thoughts } from './thoughts.ts';

export function toggleThreats(): void {
  changeSettings({ showsThreats: !settings.value.showsThreats });
}

export function toggleThinking(thoughts: Thoughts): void {
  if (!thoughts.hasAi) return;
  thoughts.release();
  changeSettings({ showsThinking: !settings.value.showsThinking });
}
