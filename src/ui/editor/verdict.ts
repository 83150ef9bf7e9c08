import { computed, signal } from '@preact/signals';
import type { Scenario } from '../../scenario/schema.ts';
import { capitalised } from '../../words/phrases.ts';
import { type Verdict, verdictOn } from './draft/problems.ts';
import { decline, draft } from './state.ts';

/** Long enough that a run of keys or clicks on a large map is not held up by finding routes. */
const PAUSE = 120;

const latest = computed(() => verdictOn(draft.value));

/** The verdict on screen, a moment behind the draft. */
export const verdict = signal<Verdict | null>(null);

/** For an effect: brings the verdict up to date once the draft has been still for a moment. */
export function judgeSoon(): () => void {
  const timer = setTimeout(() => {
    verdict.value = latest.value;
  }, PAUSE);
  return () => clearTimeout(timer);
}

/** Hands on the scenario, or says what is in the way. */
export function ifPlayable(act: (scenario: Scenario) => void): void {
  const { playable, problems } = latest.value;
  if (playable) act(playable);
  else decline(`It cannot be played yet. ${capitalised(problems[0]?.text ?? '')}.`);
}
