import type { Action, Situation } from '../../../../battle/action.ts';
import { NO_MOVEMENT } from '../../../../battle/actions/move.ts';
import { refuse } from '../../../../battle/command.ts';
import { unsettle } from '../../../../battle/flight.ts';
import { simplePlan } from '../../../../battle/simple-plan.ts';
import { afterAction } from '../../../../battle/spending.ts';
import {
  findSoldier,
  freeSeats,
  isActive,
  occupantOf,
  squadOf,
  type Turn,
} from '../../../../battle/state.ts';
import { needsAir } from '../../../../battle/vacuum.ts';
import { knownEnemies } from '../../../../battle/view.ts';
import { canEnter, hasAir, isSolid, withinArmsReach } from '../../../../grid/board.ts';
import { includes, minus, type Square, same, squaresAround } from '../../../../grid/square.ts';
import type { QualitySheet, Trooper } from '../sheet.ts';
import { payPoints } from '../turn.ts';

function vehiclesAtHand({ view, soldier }: Situation<QualitySheet>): Trooper[] {
  return squadOf(view, soldier.side).filter(
    (piece) => freeSeats(piece) > 0 && withinArmsReach(view.board, soldier.at, piece.at),
  );
}

/** Getting into a friendly vehicle from beside it (Q30). */
export const boardVehicle: Action<QualitySheet> = {
  id: 'board',
  name: 'Board',
  help: 'Get into the vehicle beside him, which ends his turn. The first aboard drives it and lays its guns.',
  rule: 'Q30',
  purpose: 'board',
  aimedAt: 'friend',
  offered: (situation) => vehiclesAtHand(situation).length > 0,
  orders: (situation) => vehiclesAtHand(situation).map(({ id }) => ({ target: id })),
  plan(situation, { target }) {
    const { soldier, turn } = situation;
    const vehicle = vehiclesAtHand(situation).find(({ id }) => id === target);
    if (!vehicle) return refuse('out-of-reach', 'Pick a vehicle beside him, with a seat free.');
    return {
      title: 'Board',
      after: { ...soldier, status: 'aboard' },
      turn: { ...afterAction(turn), actions: 0 },
      remark: isActive(vehicle)
        ? 'He rides as a passenger.'
        : 'It takes its first turn next round.',
      perform(referee) {
        unsettle(referee, soldier.id);
        referee.emit({ type: 'boarded', soldier: soldier.id, vehicle: vehicle.id });
      },
    };
  },
};

function waysOut({ view, soldier }: Situation<QualitySheet>): Square[] {
  const { board } = view;
  const hand = findSoldier(view, soldier.crew.at(-1)?.id);
  return squaresAround(soldier.at, 1).filter(
    (at) =>
      hand &&
      canEnter(board, at) &&
      !isSolid(board, at) &&
      withinArmsReach(board, soldier.at, at) &&
      !occupantOf(view, at) &&
      (hasAir(board, at) || !needsAir(hand)),
  );
}

const NO_WAY_OUT = refuse(
  'out-of-reach',
  'It takes a free square beside the vehicle, with air if he needs it.',
);

/** Setting down whoever boarded last, for one of the vehicle's actions (Q30). */
export const leaveVehicle: Action<QualitySheet> = {
  id: 'leave',
  name: 'Get out',
  help: 'Set down whoever boarded last, beside the vehicle. He takes his first turn next round.',
  rule: 'Q30',
  purpose: 'leave',
  aimedAt: 'square',
  offered: ({ soldier }) => soldier.crew.length > 0,
  barred: (situation) => (waysOut(situation).length > 0 ? null : NO_WAY_OUT),
  orders: (situation) => waysOut(situation).map((at) => ({ at })),
  plan(situation, { at }) {
    const { soldier, turn } = situation;
    const hand = soldier.crew.at(-1);
    if (!hand || !at || !includes(waysOut(situation), at)) return NO_WAY_OUT;
    const crew = soldier.crew.slice(0, -1);
    return {
      title: `${hand.character.name} gets out`,
      after: { ...soldier, crew },
      turn: crew.length > 0 ? afterAction(turn) : { ...afterAction(turn), actions: 0 },
      ...(crew.length === 0 && {
        remark: 'That leaves it empty, and out of action until someone boards.',
      }),
      perform: (referee) =>
        referee.emit({ type: 'disembarked', soldier: hand.id, vehicle: soldier.id, to: at }),
    };
  },
};

const TURNING_COST = 1;

/** A turret has no move points, so turning takes it an action. */
function afterTurning(turn: Turn): Turn | null {
  return payPoints(turn, TURNING_COST) ?? (turn.actions > 0 ? afterAction(turn) : null);
}

/** Turning a vehicle on the spot (A13). */
export const turnVehicle: Action<QualitySheet> = {
  id: 'face',
  name: 'Turn',
  help: `Face its front armour toward a square, for ${TURNING_COST} move point.`,
  rule: 'A13',
  purpose: 'face',
  aimedAt: 'square',
  orders: ({ view, soldier }) => knownEnemies(view, soldier.side).map(({ at }) => ({ at })),
  plan({ soldier, turn }, { at }) {
    const paid = afterTurning(turn);
    if (!paid) return NO_MOVEMENT;
    if (!at || same(at, soldier.at)) return refuse('no-target', 'Point the way it should face.');
    const plan = simplePlan(soldier, {
      title: 'Turn',
      turn: paid,
      change: { facing: minus(at, soldier.at) },
      note: { cue: 'stance', label: 'Turns', text: 'turns on the spot', rule: 'A13' },
    });
    return { ...plan, line: { from: soldier.at, to: at } };
  },
};
