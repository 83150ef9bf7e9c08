import type { Action } from '../../../battle/action.ts';
import { NO_MOVEMENT } from '../../../battle/actions/move.ts';
import { hasPack } from '../../../battle/mobility.ts';
import { simplePlan } from '../../../battle/simple-plan.ts';
import { straightSteps } from '../../../grid/line.ts';
import {
  distance,
  inMetres,
  isStill,
  STILL,
  stepsBetween,
  type Vector,
} from '../../../grid/square.ts';
import type { Sheet } from '../sheet.ts';

/** What is left of a velocity once so many squares of it are cancelled. */
function slowed(velocity: Vector, by: number): Vector {
  return straightSteps(STILL, velocity).at(-1 - by) ?? STILL;
}

/** Cancelling velocity with a manoeuvring pack, at one move point a square (F9). */
export const brake: Action<Sheet> = {
  id: 'brake',
  name: 'Brake',
  help: 'Cancel his velocity with the pack, at one move point for each square of it.',
  rule: 'F9',
  purpose: 'propel',
  aimedAt: 'self',
  offered: ({ soldier }) => hasPack(soldier) && !isStill(soldier.velocity),
  barred: ({ turn }) => (turn.movePoints >= 1 ? null : NO_MOVEMENT),
  plan({ soldier, turn }) {
    const points = Math.min(Math.floor(turn.movePoints), stepsBetween(STILL, soldier.velocity));
    const velocity = slowed(soldier.velocity, points);
    const text = isStill(velocity)
      ? 'brakes to a stop'
      : `brakes to ${inMetres(distance(STILL, velocity))} a turn`;
    return simplePlan(soldier, {
      title: 'Brake',
      turn: { ...turn, movePoints: turn.movePoints - points },
      change: { velocity },
      note: { cue: 'grab', label: 'Brakes', text, rule: 'F9' },
    });
  },
};
