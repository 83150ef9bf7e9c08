import { signal } from '@preact/signals';
import { DEFAULT_RULESET } from '../../rulesets/index.ts';

/** The ruleset that odds are shown and sheets are printed under. A squad itself has none. */
export const judgedBy = signal(DEFAULT_RULESET);
