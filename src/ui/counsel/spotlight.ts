import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Explanation } from '../../ai/explanation.ts';

/** Which of a list of options the player is looking at, by its place. */
export interface Spotlight {
  /** The one under the pointer, or with the keyboard's focus. */
  readonly pointed: Signal<number | null>;
  /** The one that was last pressed. */
  readonly picked: Signal<number | null>;
  readonly lit: ReadonlySignal<number | null>;
  clear(): void;
}

export function createSpotlight(): Spotlight {
  const pointed = signal<number | null>(null);
  const picked = signal<number | null>(null);
  return {
    pointed,
    picked,
    lit: computed(() => pointed.value ?? picked.value),
    clear: () =>
      batch(() => {
        pointed.value = null;
        picked.value = null;
      }),
  };
}

/** The place of the option to show. The list may have grown shorter under a resting pointer. */
export function litOption({ lit }: Spotlight, { alternatives, chosen }: Explanation): number {
  return lit.value !== null && lit.value < alternatives.length ? lit.value : chosen;
}
