import { signal } from '@preact/signals';
import type { Citation } from '../../rulebook/index.ts';

/** The rule that is shown over the screen. It is apart from the rulebook, which the title does without. */
export const openedRule = signal<Citation | undefined>(undefined);
