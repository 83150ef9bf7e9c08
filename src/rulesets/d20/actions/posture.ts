import type { Action } from '../../../battle/action.ts';
import type { Preliminary } from '../../../battle/actions/move.ts';
import { refuse } from '../../../battle/command.ts';
import type { Note } from '../../../battle/events.ts';
import { simplePlan } from '../../../battle/simple-plan.ts';
import type { Soldier } from '../../../battle/state.ts';
import { hasGravity } from '../../../grid/board.ts';
import { feetInMetres } from '../../../grid/square.ts';
import type { Body } from '../body.ts';
import { PRONE_COVERS_BEYOND_FEET } from '../protection.ts';

const RISE_COST = 2;
const RISES: Note = { cue: 'stance', label: 'Up', text: 'gets up', rule: 'H17' };

/** A prone soldier rises before he moves. */
export function rising({ sheet }: Soldier<Body>): Preliminary | null {
  const remark = `Rising takes ${RISE_COST} of his move points.`;
  return sheet.prone
    ? { points: RISE_COST, remark, change: { sheet: { prone: false } }, note: RISES }
    : null;
}

/** Dropping prone, which is free, and only under gravity (H17, B18). */
export function dropProne<Sheet extends Body>(): Action<Sheet> {
  return {
    id: 'prone',
    name: 'Go prone',
    help: `Free. Partial cover from enemies beyond ${feetInMetres(PRONE_COVERS_BEYOND_FEET)}, and less Recoil; rising costs ${RISE_COST} move points.`,
    rule: 'H17',
    purpose: 'stance',
    aimedAt: 'self',
    offered: ({ view, soldier }) => hasGravity(view.board, soldier.at) && !soldier.sheet.prone,
    plan: ({ soldier, turn }) =>
      simplePlan(soldier, {
        title: 'Go prone',
        turn,
        change: { sheet: { prone: true } },
        note: { cue: 'stance', label: 'Prone', text: 'drops prone', rule: 'H17' },
      }),
  };
}

export function rise<Sheet extends Body>(): Action<Sheet> {
  return {
    id: 'rise',
    name: 'Get up',
    help: `Stand, for ${RISE_COST} move points.`,
    rule: 'H17',
    purpose: 'stance',
    aimedAt: 'self',
    offered: ({ soldier }) => soldier.sheet.prone,
    barred: ({ turn }) =>
      turn.movePoints >= RISE_COST
        ? null
        : refuse('out-of-reach', `Rising takes ${RISE_COST} move points.`),
    plan: ({ soldier, turn }) =>
      simplePlan(soldier, {
        title: 'Get up',
        turn: { ...turn, movePoints: turn.movePoints - RISE_COST },
        change: { sheet: { prone: false } },
        note: RISES,
      }),
  };
}
