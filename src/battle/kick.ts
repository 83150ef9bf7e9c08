import { type Board, hasFooting, hasGravity } from '../grid/board.ts';
import { recoilVector } from '../grid/drift.ts';
import { isStill, minus, type Square } from '../grid/square.ts';
import type { Kick, Option, Situation } from './action.ts';
import { flightOf, launch } from './flight.ts';
import type { Referee } from './referee.ts';
import { type Field, isFighting, isVehicle, type Soldier, type SoldierId } from './state.ts';

export const LET_GO: Option = {
  id: 'let-go',
  name: 'Let go',
  help: 'Give up the anchor, and ride the recoil.',
};

/** On a handhold in zero g, and still on the square where his turn began (B14). */
export function isAnchored(board: Board, soldier: Soldier<unknown>): boolean {
  return !hasGravity(board, soldier.at) && hasFooting(board, soldier.at) && !soldier.moved;
}

/** The choice of letting go, when he has an anchor. */
export function letGoOption({ view, soldier }: Situation<unknown>): Option[] {
  return isAnchored(view.board, soldier) && !isVehicle(soldier) ? [LET_GO] : [];
}

export interface Discharge {
  readonly toward: Square;
  readonly recoil: number;
  readonly letGo: boolean;
  /** Set when the ruleset lets no anchor hold this kind of attack. */
  readonly tooStrong?: { readonly reason: string; readonly rule: string } | null;
}

/** What firing or throwing would do to a soldier (B12 to B15). Null under gravity, or for a vehicle. */
export function kickOf(
  field: Field<unknown>,
  soldier: Soldier<unknown>,
  shot: Discharge,
): Kick | null {
  if (hasGravity(field.board, soldier.at) || isVehicle(soldier)) return null;
  const { recoil } = shot;
  const by = recoilVector(minus(shot.toward, soldier.at), recoil);
  if (isStill(by))
    return { flight: null, recoil, anchored: false, reason: 'No recoil', rule: 'B12' };
  const loose = whyLoose(field.board, soldier, shot);
  if (!loose) return { flight: null, recoil, anchored: true, reason: 'Anchored', rule: 'B14' };
  return { flight: flightOf(field, soldier, by), recoil, anchored: false, ...loose };
}

function whyLoose(
  board: Board,
  soldier: Soldier<unknown>,
  shot: Discharge,
): Discharge['tooStrong'] {
  if (!hasFooting(board, soldier.at)) return { reason: 'Not anchored: floating', rule: 'B13' };
  if (!isAnchored(board, soldier)) return { reason: 'Not anchored: moved this turn', rule: 'B14' };
  return shot.tooStrong ?? (shot.letGo ? { reason: 'Letting go', rule: 'B14' } : null);
}

/** The drift after an attack. */
export function takeKick(referee: Referee, id: SoldierId, kick: Kick | null): void {
  if (!kick?.flight || !isFighting(referee.soldier(id))) return;
  launch(referee, id, kick.flight.by, 'drift');
}
