import { driftRecoil } from '../../battle/ballistics.ts';
import type { Facts } from '../../dice/call.ts';
import { modifiers } from '../../dice/modifier.ts';
import { defineRule } from '../../dice/rule.ts';
import { recoilVector } from '../../grid/drift.ts';
import { distance, inMetres, isStill, STILL, type Vector } from '../../grid/square.ts';
import { WEAPON_IDS } from '../../roster/weapons.ts';
import { gradedCheck, plainCheck } from '../../rulesets/d20/printed/checks.ts';
import { type Save, save } from '../../rulesets/d20/rules/check.ts';
import { reflexOrder } from '../../rulesets/d20/rules/initiative.ts';
import { deviation, prepareThrow, throwCheck } from '../../rulesets/d20/rules/throw.ts';
import { bleeding } from '../../rulesets/d20/rules/wound.ts';
import { displacing } from '../displacement.ts';
import { flag, LabError, oneOf, optional, whole } from '../inputs.ts';
import { GRADED, PASS_OR_FAIL } from '../legends.ts';
import { modifierList, modifiersIn, modifiersText } from '../modifier-list.ts';
import { asItIs, type PublicRule, publicRule } from '../public-rule.ts';
import { ENTRANTS, fromFacts, SQUARES, WHO_IS_FIRST, weaponName, ZERO_G } from './common.ts';
import { PENALTY, SKILL } from './d20-attacks.ts';

const THROW = {
  inputs: {
    skill: SKILL,
    squares: SQUARES,
    zeroG: ZERO_G,
    penalty: PENALTY,
    weapon: optional(oneOf('Weapon', ['grenade', 'grenade-launcher'], weaponName), 'grenade'),
  },
  example: { skill: 3, squares: 6 },
  cites: 'H13',
  prepare: prepareThrow,
};

const CHECK = {
  inputs: {
    bonus: whole('Bonus', [-100, 100], [-5, 10]),
    dc: whole('DC', [-100, 100], [5, 25]),
    penalty: PENALTY,
    modifiers: modifierList('Other modifiers'),
  },
  example: { bonus: 2, dc: 15 },
  prepare: (given: { bonus: number; dc: number; penalty: number; modifiers: string }): Save => ({
    dc: given.dc,
    modifiers: [
      ...modifiers({ bonus: given.bonus, wounds: -given.penalty }),
      ...modifiersIn(given.modifiers),
    ],
  }),
  recall: ({ dc, modifiers: list }: Save): Facts => ({
    bonus: 0,
    dc,
    modifiers: modifiersText(list),
  }),
};

/** Drift rolls nothing, so battles call its geometry directly. This only gives it a trace. */
const drift = defineRule<{ readonly toTarget: Vector; readonly recoil: number }, Vector>({
  id: 'd20.drift',
  number: 'B15',
  run: ({ toTarget, recoil }) => recoilVector(toTarget, recoil),
  tell: ({ recoil }, _, by) =>
    `Recoil ${recoil} moves him ${inMetres(distance(STILL, by))}, straight away from the target`,
});

export const D20_CHECKS: readonly PublicRule[] = [
  publicRule({
    ...THROW,
    id: 'd20.throw',
    title: 'Throw',
    gist: 'the feet by which a grenade scatters',
    axis: 'Feet wide',
    rule: throwCheck,
    answer: asItIs,
  }),
  publicRule({
    ...THROW,
    ...displacing<Vector>('Where it lands', asItIs),
    id: 'd20.scatter',
    title: 'Grenade scatter',
    gist: 'the square on which a grenade comes down, walls aside',
    rule: deviation,
    recall: fromFacts,
  }),
  publicRule({
    ...CHECK,
    id: 'd20.save',
    title: 'Check or save',
    gist: 'a check or a save',
    cites: 'H5, H21, H22, H25',
    rule: save,
    kin: [plainCheck],
    answer: asItIs,
    legend: PASS_OR_FAIL,
  }),
  publicRule({
    ...CHECK,
    id: 'd20.task',
    title: 'Work a console',
    gist: 'a check in which a clean pass counts twice',
    cites: 'A11, B22',
    rule: gradedCheck,
    answer: (successes) => Object.keys(GRADED)[successes] ?? successes,
    legend: GRADED,
  }),
  publicRule({
    id: 'd20.bleeding',
    title: 'Bleeding out',
    gist: 'how long a mortally wounded soldier lasts',
    cites: 'H22, F7',
    inputs: {},
    example: {},
    axis: 'Rounds to live',
    rule: bleeding,
    prepare: () => null,
    recall: fromFacts,
    answer: asItIs,
  }),
  publicRule({
    ...WHO_IS_FIRST,
    id: 'd20.initiative',
    title: 'Initiative',
    gist: 'which of two soldiers acts first',
    cites: 'H6, A9',
    inputs: {
      reflex: whole('His Reflex', [-100, 100], [-1, 5]),
      rival: whole('His rival’s Reflex', [-100, 100], [-1, 5]),
    },
    example: { reflex: 3, rival: 2 },
    rule: reflexOrder,
    prepare: ({ reflex, rival }) => [
      { name: ENTRANTS[0], reflex },
      { name: ENTRANTS[1], reflex: rival },
    ],
    recall: ([own, rival = own]) =>
      own && rival ? { reflex: own.reflex, rival: rival.reflex } : null,
  }),
  publicRule({
    ...displacing<Vector>('Where he is thrown', asItIs),
    id: 'd20.drift',
    title: 'Recoil drift',
    gist: 'the squares by which a shot in zero g moves the shooter',
    cites: 'B12, B15, H4',
    inputs: {
      weapon: oneOf('Weapon', WEAPON_IDS, weaponName),
      dx: whole('Squares east to the target', [-1000, 1000], [-10, 10]),
      dy: whole('Squares south to the target', [-1000, 1000], [-10, 10]),
      em: flag('EM assist'),
      recoilless: flag('Recoilless'),
    },
    example: { weapon: 'assault-rifle', dx: 6, dy: 2 },
    rule: drift,
    prepare({ weapon, dx, dy, em, recoilless }) {
      const toTarget = { x: dx, y: dy };
      if (isStill(toTarget))
        throw new LabError('dx and dy are both 0, so the shot has no direction', 'dx');
      return { toTarget, recoil: driftRecoil(weapon, em, recoilless) };
    },
  }),
];
