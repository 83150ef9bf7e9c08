import { modifiers } from '../../../dice/modifier.ts';
import { defineRule } from '../../../dice/rule.ts';
import type { ArmourId } from '../../../roster/armour.ts';
import { type BlastInput, blastWound } from '../../d20/rules/blast.ts';
import type { Save } from '../../d20/rules/check.ts';
import { armourModifier } from '../../d20/rules/wound.ts';
import { type NerveInput, nerveRoll } from './nerve.ts';
import type { Harm } from './shot.ts';

const BLAST_WOUND = 4;
const BLAST_RANGE_DIE = 4;

export interface FusedBlast extends BlastInput {
  readonly nerve: NerveInput;
}

export function prepareBlast(reflex: Save | null, armour: ArmourId, quality: number): FusedBlast {
  return {
    reflex,
    wound: [...modifiers({ blast: BLAST_WOUND }), ...armourModifier(armour)],
    nerve: { quality, range: BLAST_RANGE_DIE, cover: 0 },
  };
}

/** One soldier in a blast. One who dives clear has his nerve tested (H14, F5, F12). */
export const blast = defineRule<FusedBlast, Harm>({
  id: 'fused.blast',
  number: 'H14',
  run({ nerve, ...input }, dice) {
    const result = dice.apply(blastWound, input);
    return { result, suppressed: result !== 'miss' || dice.apply(nerveRoll, nerve) };
  },
});
