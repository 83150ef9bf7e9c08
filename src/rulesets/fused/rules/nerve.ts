import { defineRule } from '../../../dice/rule.ts';
import type { Shield } from '../../d20/rules/location.ts';
import { inPositionDie, rollLevel, shownBy } from '../../quality/rules/dice.ts';

export interface NerveInput {
  /** The attacker's Combat die. */
  readonly quality: number;
  readonly range: number;
  /** Zero for none. */
  readonly cover: number;
}

/** The cover die of a nerve roll, or zero for none (F4). */
export function coverDie(shield: Shield, soft: boolean, inPosition: boolean): number {
  const size = shield === 'none' ? 0 : shield === 'full' && !soft ? 10 : 6;
  return inPosition ? inPositionDie(size) : size;
}

/** Whether an attack that did not hit suppresses all the same (F4). */
export const nerveRoll = defineRule<NerveInput, boolean>({
  id: 'fused.nerve',
  number: 'F4',
  run({ quality, range, cover }, dice) {
    const own = rollLevel(dice, quality);
    return own > Math.max(dice.roll(range), cover === 0 ? 0 : dice.roll(cover));
  },
  tell({ quality, range, cover }, faces, suppressed) {
    const [own, rangeFace, coverFace] = shownBy([quality, range, cover], faces);
    const against =
      cover === 0 ? `range ${rangeFace}` : `range ${rangeFace} and cover ${coverFace}`;
    return `Nerve: ${own} against ${against}: ${suppressed ? 'suppressed' : 'no effect'}`;
  },
});
