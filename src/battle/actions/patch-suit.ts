import { type Board, withinArmsReach } from '../../grid/board.ts';
import type { Action, Situation } from '../action.ts';
import { changed } from '../apply.ts';
import { refuse } from '../command.ts';
import type { Change } from '../events.ts';
import { NO_EFFECT, type Outcome } from '../prospect.ts';
import { afterAction } from '../spending.ts';
import { type Soldier, squadOf } from '../state.ts';
import { breathLeft, isChoking } from '../vacuum.ts';

function holedFriends<Sheet>({ view, soldier }: Situation<Sheet>): Soldier<Sheet>[] {
  return squadOf(view, soldier.side).filter(
    ({ at, breached }) => breached && withinArmsReach(view.board, soldier.at, at),
  );
}

/** An estimate, not a rule: the nearer he is to passing out, the more of him a patch saves. */
function savingOf(board: Board, patient: Soldier<unknown>): number {
  return isChoking(board, patient) ? 0.9 / breathLeft(patient) ** 1.5 : 0.02;
}

const SEALED: Change = { breached: false, gasps: 0 };

/** Patching a breached suit, his own or a neighbour's (B20). */
export function patchSuit<Sheet>(): Action<Sheet> {
  return {
    id: 'patch',
    name: 'Patch suit',
    help: 'Seal a breach in his own suit or a neighbour’s. It takes no roll.',
    rule: 'B20',
    purpose: 'aid',
    aimedAt: 'friend',
    offered: (situation) => holedFriends(situation).length > 0,
    orders: (situation) => holedFriends(situation).map(({ id }) => ({ target: id })),
    plan(situation, { target }) {
      const { view, soldier, turn } = situation;
      const patient = holedFriends(situation).find(({ id }) => id === target);
      if (!patient)
        return refuse('out-of-reach', 'Pick himself or a neighbour, with a breached suit.');
      const isOwn = patient.id === soldier.id;
      const harm = -savingOf(view.board, patient);
      const sealed: Outcome = {
        ...NO_EFFECT,
        id: 'sealed',
        label: 'Sealed',
        tone: 'good',
        chance: 1,
        harm,
      };
      return {
        title: 'Patch suit',
        after: isOwn ? changed(soldier, SEALED) : soldier,
        turn: afterAction(turn),
        prospects: [
          {
            soldier: patient.id,
            when: 'now',
            outcomes: [sealed],
            breakdown: () => ({ rolls: [], calls: [] }),
          },
        ],
        perform(referee) {
          referee.change(patient.id, SEALED);
          const text = isOwn
            ? 'patches his suit'
            : `has his suit patched by ${soldier.character.name}`;
          referee.note(patient.id, { cue: 'treat', label: 'Patched', text, rule: 'B20' });
        },
      };
    },
  };
}
