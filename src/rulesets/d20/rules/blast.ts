import type { Modifier } from '../../../dice/modifier.ts';
import { defineRule, type Rule } from '../../../dice/rule.ts';
import { type Save, save } from './check.ts';
import { UNGUARDED } from './location.ts';
import { type Hit, hit, hitForPoints } from './wound.ts';

export interface BlastInput {
  /** Null when he has nowhere to dive to. */
  readonly reflex: Save | null;
  readonly wound: readonly Modifier[];
}

function defineBlast<Result>(
  id: string,
  landed: Rule<Hit, Result>,
): Rule<BlastInput, 'miss' | Result> {
  return defineRule({
    id,
    number: 'H14',
    run: ({ reflex, wound }, dice) =>
      reflex && dice.apply(save, reflex) === 'pass'
        ? 'miss'
        : dice.apply(landed, { guard: UNGUARDED, shift: 0, wound }),
    tell: ({ reflex }) => (reflex ? '' : 'He cannot get clear, so he is hit'),
  });
}

/** One soldier in a blast. A miss is a dive clear (H14). */
export const blastWound = defineBlast('d20.blast', hit);
export const blastForPoints = defineBlast('d20.blast-for-points', hitForPoints);
