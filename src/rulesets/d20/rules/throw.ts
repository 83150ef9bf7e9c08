import { increments } from '../../../battle/ballistics.ts';
import { bearing } from '../../../battle/scatter.ts';
import { modifiers, showSum } from '../../../dice/modifier.ts';
import { defineRule } from '../../../dice/rule.ts';
import { displacement, feetInMetres, STILL, type Vector } from '../../../grid/square.ts';
import { faceNeeded, HIT_DC, type Save } from './check.ts';
import type { Shot } from './shot.ts';

export const THROW_DC = 15;
const FEET_PER_POINT_MISSED = 5;

export type Toss = Pick<Shot, 'weapon' | 'skill' | 'squares' | 'zeroG' | 'penalty'>;

/** The check that puts a grenade on its square: thrown, or fired from a launcher (H13). */
export function prepareThrow(toss: Toss): Save {
  return {
    dc: toss.weapon === 'grenade' ? THROW_DC : HIT_DC,
    modifiers: modifiers({ skill: toss.skill, range: -increments(toss), wounds: -toss.penalty }),
  };
}

/** The feet by which a throw misses (H13). */
export const throwCheck = defineRule<Save, number>({
  id: 'd20.throw',
  number: 'H13',
  run: ({ dc, modifiers: list }, dice) =>
    Math.max(0, faceNeeded(dc, list) - dice.roll(20)) * FEET_PER_POINT_MISSED,
  tell: ({ dc, modifiers: list }, [face = 0], feet) =>
    `${showSum(face, list)}, needs ${dc}: ${feet === 0 ? 'on target' : `${feetInMetres(feet)} wide`}`,
});

/** How far from its square a grenade comes down, walls aside (H13). */
export const deviation = defineRule<Save, Vector>({
  id: 'd20.deviation',
  number: 'H13',
  run(check, dice) {
    const feet = dice.apply(throwCheck, check);
    return feet === 0 ? STILL : displacement(dice.apply(bearing, null), feet);
  },
});
