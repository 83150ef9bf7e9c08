import { type Modifier, modifiers } from '../../../dice/modifier.ts';
import { defineRule } from '../../../dice/rule.ts';
import type { ArmourId } from '../../../roster/armour.ts';
import { type Save, save } from '../../d20/rules/check.ts';
import { UNGUARDED } from '../../d20/rules/location.ts';
import { armourModifier, hit } from '../../d20/rules/wound.ts';
import { type NerveInput, nerveRoll } from './nerve.ts';
import type { Harm } from './shot.ts';

const BLAST_WOUND = 4;
const BLAST_RANGE_DIE = 4;

export interface Blast {
  /** Null when he has nowhere to dive to. */
  readonly reflex: Save | null;
  readonly wound: readonly Modifier[];
  readonly nerve: NerveInput;
}

export function prepareBlast(reflex: Save | null, armour: ArmourId, quality: number): Blast {
  return {
    reflex,
    wound: [...modifiers({ blast: BLAST_WOUND }), ...armourModifier(armour)],
    nerve: { quality, range: BLAST_RANGE_DIE, cover: 0 },
  };
}

/** One soldier in a blast. A miss is a dive clear (H14, F5, F12). */
export const blast = defineRule<Blast, Harm>({
  id: 'fused.blast',
  number: 'H14',
  run({ reflex, wound, nerve }, dice) {
    if (reflex && dice.apply(save, reflex) === 'pass') {
      return { result: 'miss', suppressed: dice.apply(nerveRoll, nerve) };
    }
    return { result: dice.apply(hit, { guard: UNGUARDED, shift: 0, wound }), suppressed: true };
  },
  tell: ({ reflex }) => (reflex ? '' : 'He cannot get clear, so he is hit'),
});
