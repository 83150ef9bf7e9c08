import type { JSX } from 'preact';
import { isRefusal } from '../../battle/command.ts';
import { viewOf } from '../../battle/view.ts';
import { Narration, useDescription } from '../access/narration.ts';
import { tellPreview } from '../access/preview-words.ts';
import { sentences } from '../access/sentences.ts';
import { tellSquare } from '../access/square-words.ts';
import { pointed, reading, situation } from './looking.ts';
import { lens, playing, shown } from './state.ts';

function words(): string {
  const { ruleset, battle } = shown.value;
  const { obstacle, finding, preview } = reading.value;
  const now = situation.value;
  return sentences([
    pointed.value && tellSquare(ruleset, viewOf(battle, null), pointed.value),
    finding,
    preview && !isRefusal(now) ? tellPreview(ruleset, now, preview) : obstacle,
  ]);
}

/** What a screen reader hears of the sandbox. */
export function SandboxVoice(): JSX.Element {
  useDescription(words, [pointed.value?.x, pointed.value?.y, lens.value]);
  return <Narration log={shown.value.log} status="" isSettled={playing.value === null} />;
}
