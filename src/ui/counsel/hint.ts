import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Alternative, Explanation } from '../../ai/explanation.ts';
import type { Situation } from '../../battle/action.ts';
import type { Command } from '../../battle/command.ts';
import type { View } from '../../battle/view.ts';
import type { Match } from '../../match/match.ts';
import type { Thinker } from '../battle/thinker.ts';
import { enquire, type Reply } from './enquiry.ts';
import { follow } from './follow.ts';
import { withOpening } from './opening.ts';
import { createSpotlight, litOption, type Spotlight } from './spotlight.ts';

const ADVISER = 'hard';

/** What the best AI would do in the player's place, knowing only what he knows. */
export interface Hint {
  /** A hint lasts only as long as the situation that it was asked in. */
  readonly isOpen: ReadonlySignal<boolean>;
  /** Null until it comes. */
  readonly reply: ReadonlySignal<Reply<Situation, Explanation> | null>;
  readonly spotlight: Spotlight;
  /** The option that the board shows. */
  readonly shown: ReadonlySignal<Alternative | null>;
  toggle(): void;
  /** False when there was none to close. */
  close(): boolean;
  /** Carries out the option shown. */
  follow(): void;
}

interface HintSources {
  readonly situation: ReadonlySignal<Situation | null>;
  readonly match: Match;
  readonly thinker: Thinker;
  readonly order: (command: Command) => Promise<void>;
  readonly ended: AbortSignal;
}

export function createHint({ situation, match, thinker, order, ended }: HintSources): Hint {
  const askedIn = signal<Situation | null>(null);
  const wanted = computed(() => (askedIn.value === situation.value ? askedIn.value : null));
  const advise = (view: View): Promise<Explanation> =>
    thinker.explain(ADVISER, view, match.decisionSeed());
  const latest = enquire(
    wanted,
    async ({ view }) => withOpening(match.setup.ruleset, view, await advise(view)),
    ended,
  );
  const reply = computed(() => (latest.value?.question === wanted.value ? latest.value : null));
  const spotlight = createSpotlight();
  const shown = computed(() => {
    const explanation = reply.value?.answer;
    return explanation?.alternatives[litOption(spotlight, explanation)] ?? null;
  });

  function close(): boolean {
    const wasOpen = wanted.value !== null;
    askedIn.value = null;
    return wasOpen;
  }

  return {
    isOpen: computed(() => wanted.value !== null),
    reply,
    spotlight,
    shown,
    close,
    toggle() {
      if (close()) return;
      batch(() => {
        spotlight.clear();
        askedIn.value = situation.value;
      });
    },
    follow() {
      if (shown.value && wanted.value)
        void follow(shown.value.commands, wanted.value.soldier, { match, order, advise });
    },
  };
}
