import type { Action, Situation } from '../../../battle/action.ts';
import { refuse } from '../../../battle/command.ts';
import type { Legend } from '../../../battle/prospect.ts';
import { afterAction } from '../../../battle/spending.ts';
import type { Soldier } from '../../../battle/state.ts';
import { prospectOfTrial, type Trial } from '../../../battle/trial.ts';
import { knownEnemies } from '../../../battle/view.ts';
import { distance } from '../../../grid/square.ts';
import { type ArmourId, isExoskeleton } from '../../../roster/armour.ts';
import { type Body, changeBody } from '../body.ts';

const HACK_RANGE = 10;

type Lock = NonNullable<Body['locked']>;

const LEGEND: Legend<'fail' | Lock> = {
  fail: { label: 'Shut out', tone: 'neutral' },
  move: { label: 'Loses his move', tone: 'suppression', pin: 0.7 },
  turn: { label: 'Loses his turn', tone: 'good', pin: 2.5 },
};

function isInRange(hacker: Soldier<unknown>, target: Soldier<unknown>): boolean {
  return distance(hacker.at, target.at) <= HACK_RANGE;
}

function exoskeletons<Sheet>({ view, soldier }: Situation<Sheet>): Soldier<Sheet>[] {
  return knownEnemies(view, soldier.side).filter(({ character }) =>
    isExoskeleton(character.armour),
  );
}

function hackable<Sheet extends Body>(situation: Situation<Sheet>): Soldier<Sheet>[] {
  return exoskeletons(situation).filter(
    (target) => isInRange(situation.soldier, target) && target.sheet.locked !== 'turn',
  );
}

const NONE_NEAR = refuse(
  'out-of-reach',
  `It takes a known exoskeleton, not yet locked, within ${HACK_RANGE} squares.`,
);

/** Hacking an exoskeleton (H25). `locks` says what one success takes from it, and then two. */
export function hack<Sheet extends Body>(
  { rule, help, locks }: Pick<Action, 'rule' | 'help'> & { readonly locks: readonly Lock[] },
  trialOf: (hacker: Soldier<Sheet>, armour: ArmourId) => Trial<Sheet>,
): Action<Sheet> {
  return {
    id: 'hack',
    name: 'Hack',
    help,
    rule,
    purpose: 'hack',
    aimedAt: 'enemy',
    offered: (situation) => exoskeletons(situation).length > 0,
    barred: (situation) => (hackable(situation).length > 0 ? null : NONE_NEAR),
    orders: (situation) => hackable(situation).map(({ id }) => ({ target: id })),
    plan(situation, order) {
      const { soldier, turn } = situation;
      const target = hackable(situation).find(({ id }) => id === order.target);
      if (!target) return NONE_NEAR;
      const trial = trialOf(soldier, target.character.armour);
      return {
        title: 'Hack',
        after: soldier,
        turn: afterAction(turn),
        prospects: [
          prospectOfTrial(trial, target.id, LEGEND, (successes) => locks[successes - 1] ?? 'fail'),
        ],
        remark: 'It needs no line of sight, and does not expose him.',
        perform(referee) {
          const lock =
            locks[trial.attempt(referee, `hacks ${target.character.name}’s exoskeleton`) - 1];
          const now = referee.soldier(target.id);
          if (!lock) {
            referee.note(soldier.id, { cue: 'work', label: 'Shut out', text: 'is shut out', rule });
            return;
          }
          // A marker's owner may have walked out of range, which the hacker is not told.
          if (!isInRange(soldier, now) || now.sheet.locked === 'turn') return;
          changeBody(referee, target.id, { locked: lock });
          referee.note(target.id, {
            cue: 'hack',
            label: 'Hacked',
            text: `is hacked, and will lose his next ${lock}`,
            rule,
          });
        },
      };
    },
  };
}
