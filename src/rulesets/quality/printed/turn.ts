import type { Action, Situation } from '../../../battle/action.ts';
import { type Refusal, refuse } from '../../../battle/command.ts';
import { amended, barredWhen } from '../../../battle/restrictions.ts';
import { afterAction, afterUsing, hasUsed } from '../../../battle/spending.ts';
import type { Turn } from '../../../battle/state.ts';
import { CHASSIS } from '../../../roster/vehicles.ts';
import { type Firearm, isJammed } from './firearms.ts';
import type { QualitySheet, Trooper } from './sheet.ts';

const MOVE_POINTS = 6;

/** Two actions. `movePoints` is what each move gives him (Q9). */
export function twoActions({
  character: { vehicle },
}: Trooper): Pick<Turn, 'movePoints' | 'actions'> {
  return { movePoints: vehicle ? CHASSIS[vehicle.kind].movePoints : MOVE_POINTS, actions: 2 };
}

/** What a turn remembers of him, besides each weapon that he has fired. */
export const FIRED = 'fired';
export const EVADED = 'evaded';

/** The points that he can move now: a new move's, or what is left of the last. */
export function pointsAtHand({ actions, movePoints, unspent = 0 }: Turn): number {
  return Math.max(unspent, actions > 0 ? movePoints : 0);
}

/**
 * A turn with some points of a move left over. They are kept while he has an action, and after his
 * last only when the move was halted (B9, A12).
 */
export function keeping({ unspent: _, ...turn }: Turn, left: number, halted = false): Turn {
  return left >= 1 && (halted || turn.actions > 0) ? { ...turn, unspent: left } : turn;
}

/** Where so many points come from: what is left of a move if that is enough, or else a new one. */
export function fundsFor(
  turn: Turn,
  points: number,
): { readonly turn: Turn; readonly points: number } {
  const { unspent = 0 } = turn;
  return points <= unspent
    ? { turn, points: unspent }
    : { turn: afterAction(turn), points: turn.movePoints };
}

export function payPoints(turn: Turn, points: number): Turn | null {
  const funds = fundsFor(turn, points);
  return points <= pointsAtHand(turn) ? keeping(funds.turn, funds.points - points) : null;
}

/** An action that a halted move, with nothing else left of the turn, cannot pay for. */
export function costingAnAction(action: Action<QualitySheet>): Action<QualitySheet> {
  return barredWhen(action, ({ turn }) =>
    turn.actions > 0
      ? null
      : refuse('spent', 'Both actions are spent. He can only finish his move.'),
  );
}

export function whyNotFire(
  { soldier, turn }: Situation<QualitySheet>,
  weapon: Firearm,
): Refusal | null {
  if (isJammed(soldier, weapon))
    return refuse('jammed', 'It is jammed, until an action clears it.');
  if (hasUsed(turn, EVADED)) return refuse('spent', 'He has evaded, and cannot fire this turn.');
  return hasUsed(turn, weapon.key) ? refuse('spent', 'A weapon fires once in a turn.') : null;
}

export function afterFiring(turn: Turn, weapon: Firearm): Turn {
  return afterUsing(afterUsing(turn, FIRED), weapon.key);
}

export const HELD_FAST = refuse('spent', 'He has fired anchored, and cannot move this turn.');

/** Firing anchored is all that takes a soldier's move points away (Q9). */
export function whyHeldFast({ turn }: Situation<QualitySheet>): Refusal | null {
  return turn.movePoints === 0 ? HELD_FAST : null;
}

/** The use of a weapon: once a turn, and no moving after it if an anchor held him (Q9, Q10). */
export function firing(
  action: Action<QualitySheet>,
  weaponOf: (soldier: Trooper) => Firearm | undefined,
): Action<QualitySheet> {
  const barred = barredWhen(action, (situation) => {
    const weapon = weaponOf(situation.soldier);
    return weapon ? whyNotFire(situation, weapon) : null;
  });
  return amended(barred, (plan, situation) => {
    const held = plan.kick?.flight && whyHeldFast(situation);
    if (held) return held;
    const weapon = weaponOf(situation.soldier);
    const turn = weapon ? afterFiring(plan.turn, weapon) : plan.turn;
    if (!plan.kick?.anchored || turn.actions === 0) return { ...plan, turn };
    const remark = [plan.remark, 'Having fired anchored, he cannot move this turn.']
      .filter(Boolean)
      .join(' ');
    return { ...plan, turn: { ...turn, movePoints: 0 }, remark };
  });
}
