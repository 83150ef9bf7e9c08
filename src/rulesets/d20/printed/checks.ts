import { earnPoint, type Learner } from '../../../battle/experience.ts';
import type { Job } from '../../../battle/mission.ts';
import type { Soldier } from '../../../battle/state.ts';
import type { Trial } from '../../../battle/trial.ts';
import { callOf } from '../../../dice/call.ts';
import { modifiers, showSum } from '../../../dice/modifier.ts';
import { oddsOf } from '../../../dice/odds.ts';
import { defineRule, type Rule } from '../../../dice/rule.ts';
import { levelOf, nameOf, type Skill } from '../../../roster/character.ts';
import { type Body, woundPenalty } from '../body.ts';
import { checkRoll } from '../breakdown.ts';
import { faceNeeded, type Save, save } from '../rules/check.ts';

/** A check in which beating the DC by this much counts twice (A11). */
const CLEAN_MARGIN = 5;

export const DC_BY_DIFFICULTY: Readonly<Record<number, number>> = {
  4: 5,
  6: 10,
  8: 12,
  10: 15,
  12: 18,
  20: 22,
};

export const gradedCheck = defineRule<Save, number>({
  id: 'd20.graded-check',
  number: 'A11',
  run({ dc, modifiers: list }, dice) {
    const margin = dice.roll(20) - faceNeeded(dc, list);
    return margin < 0 ? 0 : margin < CLEAN_MARGIN ? 1 : 2;
  },
  tell: ({ dc, modifiers: list }, [face = 0], successes) =>
    `${showSum(face, list)}, needs ${dc}: ${['fail', 'pass', `pass by ${CLEAN_MARGIN} or more`][successes]}`,
});

export const plainCheck = defineRule<Save, number>({
  id: 'd20.check',
  number: 'H5',
  run: (input, dice) => (dice.apply(save, input) === 'pass' ? 1 : 0),
});

/** A check with a skill's whole level, less his wounds. One that counts twice earns a point (H5, H21, A28). */
export function skillCheck(
  { id, character, sheet }: Soldier<Body>,
  what: { readonly skill: Skill; readonly dc: number; readonly medkit?: number },
  rule: Rule<Save, number> = plainCheck,
): Trial<Body & Learner> {
  const { skill, dc, medkit = 0 } = what;
  const input = {
    dc,
    modifiers: modifiers({
      [nameOf(skill)]: levelOf(character, skill),
      medkit,
      wounds: -woundPenalty(sheet),
    }),
  };
  return {
    odds: oddsOf(rule, input),
    roll: checkRoll('Succeeds', input, rule.number),
    call: callOf(rule, input),
    attempt(referee, purpose) {
      const successes = referee.roll(rule, input, { soldier: id, purpose });
      if (successes > 1) earnPoint(referee, id, skill);
      return successes;
    },
  };
}

/** A scenario's job, with its difficulty die read as a DC (A11). */
export function jobCheck(
  soldier: Soldier<Body>,
  { skill, difficulty }: Job,
): Trial<Body & Learner> {
  return skillCheck(
    soldier,
    { skill, dc: DC_BY_DIFFICULTY[difficulty] ?? difficulty },
    gradedCheck,
  );
}
