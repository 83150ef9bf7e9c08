import { withinArmsReach } from '../../grid/board.ts';
import type { Square } from '../../grid/square.ts';
import type { Action, Situation } from '../action.ts';
import { refuse } from '../command.ts';
import type { Objective } from '../mission.ts';
import { addProgress } from '../objectives.ts';
import type { Legend } from '../prospect.ts';
import { afterAction } from '../spending.ts';
import { prospectOfTrial, type Trials } from '../trial.ts';

type Console = Extract<Objective, { kind: 'console' }>;

const STEPS: Legend<'fail' | 'minor' | 'major'> = {
  fail: { label: 'No progress', tone: 'neutral' },
  minor: { label: 'One step', tone: 'suppression', progress: 1 },
  major: { label: 'Two steps', tone: 'good', progress: 2 },
};

export const TOO_FAR = refuse('out-of-reach', 'He must be beside the console.');

export function isAtHand({ view, soldier }: Situation<unknown>, square: Square): boolean {
  return withinArmsReach(view.board, soldier.at, square);
}

function consolesOf({ view, soldier }: Situation<unknown>): Console[] {
  return view.mission.objectives
    .filter((objective) => objective.kind === 'console')
    .filter(({ sides }) => sides.includes(soldier.side));
}

function consoleAtHand(situation: Situation<unknown>): Console | undefined {
  return consolesOf(situation).find(({ squares }) => squares.some((at) => isAtHand(situation, at)));
}

/** Working an objective's console: a roll, whose best result counts twice (B22). */
export function workConsole<Sheet extends object>(trials: Trials<Sheet>): Action<Sheet> {
  return {
    id: 'work',
    name: 'Work console',
    help: 'Roll for progress at the objective’s console. The best result is worth two steps.',
    rule: 'B22',
    purpose: 'objective',
    aimedAt: 'self',
    offered: (situation) => consolesOf(situation).length > 0,
    barred: (situation) => (consoleAtHand(situation) ? null : TOO_FAR),
    plan(situation) {
      const { view, soldier, turn } = situation;
      const objective = consoleAtHand(situation);
      if (!objective) return TOO_FAR;
      const trial = trials(soldier, objective);
      return {
        title: objective.label,
        after: soldier,
        turn: afterAction(turn),
        prospects: [
          prospectOfTrial(trial, soldier.id, STEPS, (steps) =>
            steps === 0 ? 'fail' : steps === 1 ? 'minor' : 'major',
          ),
        ],
        perform(referee) {
          const steps = trial.attempt(referee, 'works the console');
          const [label, text] =
            steps > 0 ? [`+${steps}`, 'makes progress'] : ['No progress', 'gets nowhere'];
          referee.note(soldier.id, { cue: 'work', label, text, rule: 'B22' });
          const index = view.mission.objectives.indexOf(objective);
          if (steps > 0) addProgress(referee, index, soldier.side, steps);
        },
      };
    },
  };
}
