import { type Board, hasFooting, hasGravity } from '../grid/board.ts';
import { CHASSIS } from '../roster/vehicles.ts';
import { type Refusal, refuse } from './command.ts';
import { isVehicle, type Soldier } from './state.ts';

export function hasPack({ character }: Soldier<unknown>): boolean {
  return character.kit.includes('manoeuvring-pack');
}

export function isAirborne({ character: { vehicle } }: Soldier<unknown>): boolean {
  return vehicle !== undefined && CHASSIS[vehicle.kind].flies;
}

/** Whether he goes where he likes without a footing (B16). */
export function isPowered(soldier: Soldier<unknown>): boolean {
  return hasPack(soldier) || isAirborne(soldier);
}

/** Why he cannot set out at all, or null. */
export function strandedReason(board: Board, soldier: Soldier<unknown>): Refusal | null {
  if (isPowered(soldier)) return null;
  if (isVehicle(soldier) && !hasGravity(board, soldier.at))
    return refuse('floating', 'It has no grip without gravity.');
  return hasFooting(board, soldier.at)
    ? null
    : refuse('floating', 'He is floating: only recoil can move him.');
}
