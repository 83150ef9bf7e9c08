import type { Action, Situation } from '../../../battle/action.ts';
import { refuse } from '../../../battle/command.ts';
import type { Legend } from '../../../battle/prospect.ts';
import { afterAction } from '../../../battle/spending.ts';
import { isFighting, type Soldier } from '../../../battle/state.ts';
import { prospectOfTrial, type Trial } from '../../../battle/trial.ts';
import { withinArmsReach } from '../../../grid/board.ts';
import { type Body, changeBody } from '../body.ts';
import { isBleeding } from '../wounds.ts';

const TOO_FAR = refuse('out-of-reach', 'He must be beside a friend who is bleeding out.');

/** An estimate, not a rule: a life saved weighs most when he is on his feet, with little time left. */
function legendFor(patient: Soldier<Body>): Legend<'bleeds' | 'saved'> {
  const saving = isFighting(patient) ? Math.min(0.8, 1 / Number(patient.sheet.mortal)) : 0.3;
  return {
    bleeds: { label: 'Still bleeding', tone: 'neutral' },
    saved: { label: 'Saved', tone: 'good', harm: -saving },
  };
}

function bleedingFriends<Sheet extends Body>({
  view,
  soldier,
}: Situation<Sheet>): Soldier<Sheet>[] {
  return view.soldiers.filter(
    (friend) => friend.side === soldier.side && friend.id !== soldier.id && isBleeding(friend),
  );
}

function patients<Sheet extends Body>(situation: Situation<Sheet>): Soldier<Sheet>[] {
  const { view, soldier } = situation;
  return bleedingFriends(situation).filter(({ at }) => withinArmsReach(view.board, soldier.at, at));
}

/** Stopping a mortal wound's clock (H22), by a ruleset's own First Aid roll. */
export function treat<Sheet extends Body>(
  { rule, help }: Pick<Action, 'rule' | 'help'>,
  firstAid: (medic: Soldier<Sheet>, hasMedkit: boolean) => Trial<Sheet>,
): Action<Sheet> {
  return {
    id: 'treat',
    name: 'Treat',
    help,
    rule,
    purpose: 'aid',
    aimedAt: 'friend',
    offered: (situation) => bleedingFriends(situation).length > 0,
    barred: (situation) => (patients(situation).length > 0 ? null : TOO_FAR),
    orders: (situation) => patients(situation).map(({ id }) => ({ target: id })),
    plan(situation, { target }) {
      const { soldier, turn } = situation;
      const patient = patients(situation).find(({ id }) => id === target);
      if (!patient) return TOO_FAR;
      const trial = firstAid(soldier, soldier.character.kit.includes('medkit'));
      return {
        title: 'Treat',
        after: soldier,
        turn: afterAction(turn),
        prospects: [
          prospectOfTrial(trial, patient.id, legendFor(patient), (successes) =>
            successes > 0 ? 'saved' : 'bleeds',
          ),
        ],
        perform(referee) {
          if (trial.attempt(referee, `treats ${patient.character.name}`) === 0) {
            referee.note(patient.id, {
              cue: 'falter',
              label: 'Still bleeding',
              text: 'is still bleeding',
              rule,
            });
            return;
          }
          changeBody(referee, patient.id, { mortal: 'treated' });
          referee.note(patient.id, {
            cue: 'treat',
            label: 'Saved',
            text: 'stops bleeding, and will live',
            rule,
          });
        },
      };
    },
  };
}
