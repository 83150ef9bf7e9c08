import { withConditions } from '../../grid/board.ts';
import type { Action, Situation } from '../action.ts';
import type { Legend } from '../prospect.ts';
import { afterAction } from '../spending.ts';
import { describeSwitch, pendingSwitches, throwSwitch } from '../switches.ts';
import { prospectOfTrial, type Trials } from '../trial.ts';
import { isAtHand, TOO_FAR } from './work-console.ts';

const SWITCHED: Legend<'fail' | 'thrown'> = {
  fail: { label: 'Nothing happens', tone: 'neutral' },
  thrown: { label: 'Switched', tone: 'good', progress: 1 },
};

function switchAtHand(
  situation: Situation<unknown>,
): ReturnType<typeof pendingSwitches>[number] | undefined {
  return pendingSwitches(situation.view).find(
    ({ console }) =>
      console?.sides.includes(situation.soldier.side) && isAtHand(situation, console.at),
  );
}

/** Working a console that switches gravity, air or light (B5). */
export function workSwitch<Sheet extends object>(trials: Trials<Sheet>): Action<Sheet> {
  return {
    id: 'switch',
    name: 'Work switch',
    help: 'Roll at the console beside him, to switch gravity, air or light.',
    rule: 'B5',
    purpose: 'switch',
    aimedAt: 'self',
    offered: (situation) => switchAtHand(situation) !== undefined,
    plan(situation) {
      const { view, soldier, turn } = situation;
      const found = switchAtHand(situation);
      if (!found?.console) return TOO_FAR;
      const trial = trials(soldier, found.console);
      return {
        title: found.label,
        after: soldier,
        turn: afterAction(turn),
        board: withConditions(view.board, found.squares, found.change),
        area: found.squares,
        prospects: [
          prospectOfTrial(trial, soldier.id, SWITCHED, (successes) =>
            successes > 0 ? 'thrown' : 'fail',
          ),
        ],
        remark: `On the marked squares, ${describeSwitch(found)}.`,
        perform(referee) {
          const works = trial.attempt(referee, 'works the console') > 0;
          const [label, text] = works
            ? ['Switched', 'throws the switch']
            : ['No response', 'gets nowhere'];
          referee.note(soldier.id, { cue: 'work', label, text, rule: 'B5' });
          if (works) throwSwitch(referee, found.index);
        },
      };
    },
  };
}
