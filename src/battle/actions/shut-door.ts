import { terrainAt, withTerrain } from '../../grid/board.ts';
import { includes, plus, SIDES, type Square, same } from '../../grid/square.ts';
import type { Action, Situation } from '../action.ts';
import { refuse } from '../command.ts';
import { isPresent, type Turn } from '../state.ts';
import { NO_MOVEMENT } from './move.ts';

const SHUT_COST = 1;

function doorsAtHand({ view, soldier }: Situation<unknown>): Square[] {
  const isClear = (at: Square): boolean =>
    !view.soldiers.some((each) => isPresent(each) && same(each.at, at));
  return SIDES.map((side) => plus(soldier.at, side)).filter(
    (at) => terrainAt(view.board, at) === 'open-door' && isClear(at),
  );
}

function fromMovePoints(turn: Turn, points: number): Turn | null {
  return turn.movePoints >= points ? { ...turn, movePoints: turn.movePoints - points } : null;
}

/** Shutting an empty doorway from beside it (B4). `pay` is null when he cannot afford it. */
export function shutDoor<Sheet>(pay = fromMovePoints): Action<Sheet> {
  return {
    id: 'shut-door',
    name: 'Shut door',
    help: `Shut the door beside him, for ${SHUT_COST} move point.`,
    rule: 'B4',
    purpose: 'door',
    aimedAt: 'square',
    offered: (situation) => doorsAtHand(situation).length > 0,
    barred: ({ turn }) => (pay(turn, SHUT_COST) ? null : NO_MOVEMENT),
    orders: (situation) => doorsAtHand(situation).map((at) => ({ at })),
    plan(situation, { at }) {
      const { soldier, turn } = situation;
      if (!at || !includes(doorsAtHand(situation), at)) {
        return refuse('no-target', 'Pick an open, empty doorway beside him.');
      }
      return {
        title: 'Shut door',
        after: soldier,
        board: withTerrain(situation.view.board, at, 'door'),
        turn: pay(turn, SHUT_COST) ?? turn,
        perform(referee) {
          referee.note(soldier.id, {
            cue: 'ready',
            label: 'Shut',
            text: 'shuts a door',
            rule: 'B4',
          });
          referee.emit({ type: 'terrainChanged', at, terrain: 'door' });
        },
      };
    },
  };
}
