import { driftRecoil } from '../battle/ballistics.ts';
import { modifiers } from '../dice/modifier.ts';
import { defineRule } from '../dice/rule.ts';
import { recoilVector } from '../grid/drift.ts';
import { distance, inMetres, isStill, STILL, type Vector } from '../grid/square.ts';
import { ARMOUR_IDS } from '../roster/armour.ts';
import { isExplosive, WEAPON_IDS } from '../roster/weapons.ts';
import { save } from '../rulesets/d20/rules/check.ts';
import { prepareShot, type Shot, strike } from '../rulesets/d20/rules/shot.ts';
import { prepareThrow, throwCheck } from '../rulesets/d20/rules/throw.ts';
import { flag, type Inputs, LabError, length, oneOf, optional, whole } from './inputs.ts';
import { asItIs, type PublicRule, publicRule } from './public-rule.ts';

const skill = whole(0, 20);
const squares = length(1000);
const penalty = optional(whole(0, 100), 0);
const offset = whole(-1000, 1000);

export const SHOT_INPUTS: Inputs<Shot> = {
  weapon: oneOf(WEAPON_IDS.filter((id) => !isExplosive(id))),
  skill,
  squares,
  mode: optional(oneOf(['single', 'burst', 'auto', 'blind']), 'single'),
  aimed: flag(),
  prone: flag(),
  zeroG: flag(),
  em: flag(),
  penalty,
  through: flag(),
  armour: optional(oneOf(ARMOUR_IDS), 'none'),
  cover: optional(oneOf(['none', 'partial', 'full']), 'none'),
  exposed: flag(true),
};

/** Drift rolls nothing, so battles call its geometry directly. This only gives it a trace. */
const drift = defineRule<{ readonly toTarget: Vector; readonly recoil: number }, Vector>({
  id: 'd20.drift',
  number: 'B15',
  run: ({ toTarget, recoil }) => recoilVector(toTarget, recoil),
  tell: ({ recoil }, _, by) =>
    `Recoil ${recoil} moves him ${inMetres(distance(STILL, by))}, straight away from the target`,
});

export const D20_RULES: readonly PublicRule[] = [
  publicRule({
    id: 'd20.shot',
    summary: 'a shot, from the attack roll to the wound (H7 to H20)',
    inputs: SHOT_INPUTS,
    rule: strike,
    prepare: (shot) => prepareShot(shot),
    answer: asItIs,
    order: ['miss', 'cover', 'none', 'light', 'severe', 'mortal'],
  }),
  publicRule({
    id: 'd20.throw',
    summary: 'the feet by which a grenade scatters (H13)',
    inputs: { skill, squares, zeroG: flag(), penalty },
    rule: throwCheck,
    prepare: (toss) => prepareThrow({ ...toss, weapon: 'grenade' }),
    answer: asItIs,
  }),
  publicRule({
    id: 'd20.save',
    summary: 'a check or a save (H5)',
    inputs: { bonus: whole(-100, 100), dc: whole(-100, 100), penalty },
    rule: save,
    prepare: (given) => ({
      dc: given.dc,
      modifiers: modifiers({ bonus: given.bonus, wounds: -given.penalty }),
    }),
    answer: asItIs,
    order: ['fail', 'pass'],
  }),
  publicRule({
    id: 'd20.drift',
    summary: 'the squares by which a shot in zero g moves the shooter (B15)',
    inputs: { weapon: oneOf(WEAPON_IDS), dx: offset, dy: offset, em: flag(), recoilless: flag() },
    rule: drift,
    prepare({ weapon, dx, dy, em, recoilless }) {
      const toTarget = { x: dx, y: dy };
      if (isStill(toTarget))
        throw new LabError('dx and dy are both 0, so the shot has no direction');
      return { toTarget, recoil: driftRecoil(weapon, em, recoilless) };
    },
    answer: ({ x, y }) => `${x},${y}`,
  }),
];
