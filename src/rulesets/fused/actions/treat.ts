import { type Action, afterAction, type Situation } from '../../../battle/action.ts';
import { refuse } from '../../../battle/command.ts';
import { type Legend, outcomesOf } from '../../../battle/prospect.ts';
import type { Soldier } from '../../../battle/state.ts';
import { oddsOf } from '../../../dice/odds.ts';
import { withinArmsReach } from '../../../grid/board.ts';
import { changeBody } from '../../d20/body.ts';
import { isBleeding } from '../../d20/wounds.ts';
import { successesOf, task, taskFor } from '../../quality/rules/task.ts';
import { attempt, taskRoll } from '../../quality/tasks.ts';
import type { Sheet } from '../sheet.ts';

const DIFFICULTY = { bare: 8, medkit: 4 };

/** He stays down, so a life saved weighs less in the battle than a soldier lost. */
const LEGEND: Legend<'bleeds' | 'saved'> = {
  bleeds: { label: 'Still bleeding', tone: 'neutral' },
  saved: { label: 'Saved', tone: 'good', harm: -0.3 },
};

const TOO_FAR = refuse('out-of-reach', 'He must be beside a friend who is bleeding out.');

function bleedingFriends({ view, soldier }: Situation<Sheet>): Soldier<Sheet>[] {
  return view.soldiers.filter((friend) => friend.side === soldier.side && isBleeding(friend));
}

function patients(situation: Situation<Sheet>): Soldier<Sheet>[] {
  const { view, soldier } = situation;
  return bleedingFriends(situation).filter(({ at }) => withinArmsReach(view.board, soldier.at, at));
}

/** Stopping a mortal wound's clock, by a First Aid task (F10). */
export const treat: Action<Sheet> = {
  id: 'treat',
  name: 'Treat',
  help: `Stop a friend bleeding out: First Aid against d${DIFFICULTY.bare}, or d${DIFFICULTY.medkit} with a medkit.`,
  rule: 'F10',
  purpose: 'aid',
  aimedAt: 'friend',
  offered: (situation) => bleedingFriends(situation).length > 0,
  barred: (situation) => (patients(situation).length > 0 ? null : TOO_FAR),
  orders: (situation) => patients(situation).map(({ id }) => ({ target: id })),
  plan(situation, { target }) {
    const { soldier, turn } = situation;
    const patient = patients(situation).find(({ id }) => id === target);
    if (!patient) return TOO_FAR;
    const skill = 'first-aid';
    const difficulty = DIFFICULTY[soldier.character.kit.includes('medkit') ? 'medkit' : 'bare'];
    const input = taskFor(soldier.character, skill, difficulty);
    return {
      title: 'Treat',
      after: soldier,
      turn: afterAction(turn),
      prospects: [
        {
          soldier: patient.id,
          when: 'now',
          outcomes: outcomesOf(oddsOf(task, input), LEGEND, (result) =>
            successesOf(result) > 0 ? 'saved' : 'bleeds',
          ),
          breakdown: () => ({ rolls: [taskRoll(input, skill, 'F10')] }),
        },
      ],
      perform(referee) {
        const purpose = `treats ${patient.character.name}`;
        if (attempt(referee, soldier.id, { skill, difficulty, purpose }) === 0) {
          referee.note(patient.id, {
            cue: 'falter',
            label: 'Still bleeding',
            text: 'is still bleeding',
            rule: 'F10',
          });
          return;
        }
        changeBody(referee, patient.id, { mortal: 'treated' });
        referee.note(patient.id, {
          cue: 'treat',
          label: 'Saved',
          text: 'stops bleeding, and will live',
          rule: 'F10',
        });
      },
    };
  },
};
