import { type Action, afterAction, type Situation } from '../../../battle/action.ts';
import { refuse } from '../../../battle/command.ts';
import { addProgress } from '../../../battle/objectives.ts';
import { type Legend, outcomesOf } from '../../../battle/prospect.ts';
import type { Objective } from '../../../battle/state.ts';
import { oddsOf } from '../../../dice/odds.ts';
import { withinArmsReach } from '../../../grid/board.ts';
import type { Nerves } from '../nerves.ts';
import { successesOf, type TaskResult, task, taskFor } from '../rules/task.ts';
import { attempt, taskRoll } from '../tasks.ts';

type Console = Extract<Objective, { kind: 'console' }>;

const LEGEND: Legend<TaskResult> = {
  botch: { label: 'Botch', tone: 'severe' },
  fail: { label: 'No progress', tone: 'neutral' },
  minor: { label: 'One step', tone: 'suppression', progress: successesOf('minor') },
  major: { label: 'Two steps', tone: 'good', progress: successesOf('major') },
};

function consolesOf({ view, soldier }: Situation<unknown>): Console[] {
  return view.mission.objectives
    .filter((objective) => objective.kind === 'console')
    .filter(({ sides }) => sides.includes(soldier.side));
}

function consoleAtHand(situation: Situation<unknown>): Console | undefined {
  const { view, soldier } = situation;
  return consolesOf(situation).find(({ squares }) =>
    squares.some((square) => withinArmsReach(view.board, soldier.at, square)),
  );
}

const TOO_FAR = refuse('out-of-reach', 'He must be beside the console.');

/** Working an objective's console: a task, in which a major success counts twice (B22, Q6). */
export function workConsole<Sheet extends Nerves>(): Action<Sheet> {
  return {
    id: 'work',
    name: 'Work console',
    help: 'Roll a task at the objective’s console. A major success is worth two steps.',
    rule: 'B22',
    purpose: 'objective',
    aimedAt: 'self',
    offered: (situation) => consolesOf(situation).length > 0,
    barred: (situation) => (consoleAtHand(situation) ? null : TOO_FAR),
    plan(situation) {
      const { view, soldier, turn } = situation;
      const objective = consoleAtHand(situation);
      if (!objective) return TOO_FAR;
      const { skill, difficulty } = objective;
      const input = taskFor(soldier.character, skill, difficulty);
      return {
        title: objective.label,
        after: soldier,
        turn: afterAction(turn),
        prospects: [
          {
            soldier: soldier.id,
            when: 'now',
            outcomes: outcomesOf(oddsOf(task, input), LEGEND, (result) => result),
            breakdown: () => ({ rolls: [taskRoll(input, skill, 'Q6')] }),
          },
        ],
        perform(referee) {
          const purpose = 'works the console';
          const steps = attempt(referee, soldier.id, { skill, difficulty, purpose });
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
