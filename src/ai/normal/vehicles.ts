import type { Situation } from '../../battle/action.ts';
import type { Order } from '../../battle/command.ts';
import { findSoldier, infantryOf, isActive } from '../../battle/state.ts';
import { levelOf } from '../../roster/character.ts';
import { dangerTo } from './position.ts';
import type { Reading } from './reading.ts';
import { WEIGHTS } from './weights.ts';

const NEVER = -1;
/** A passenger gets out within this many move points of what his side must take. */
const DROP_OFF_POINTS = 7;

/** He crews an empty vehicle if he can work its guns, and someone else is left to hold ground. */
export function boardingWorth(
  { errand }: Reading,
  { view, soldier }: Situation,
  { target }: Order,
): number {
  const vehicle = findSoldier(view, target);
  const isNeededOnFoot = errand.posts.length > 0 && infantryOf(view, soldier.side).length === 1;
  const isGunner = levelOf(soldier.character, 'vehicle-weapons') > 0;
  return vehicle && !isActive(vehicle) && isGunner && !isNeededOnFoot ? WEIGHTS.crewing : NEVER;
}

/** A passenger gets out near the objective, and the driver too when nobody else can take it. */
export function leavingWorth(
  reading: Reading,
  { view, soldier }: Situation,
  { at }: Order,
): number {
  const { errand } = reading;
  const hand = findSoldier(view, soldier.crew.at(-1)?.id);
  if (!hand || !at) return NEVER;
  const isPassenger = soldier.crew.length > 1;
  const isAlone = infantryOf(view, soldier.side).length === 0;
  const hasArrived = errand.posts.length === 0 ? isPassenger : errand.far(at) <= DROP_OFF_POINTS;
  if (!hasArrived || !(isPassenger || isAlone)) return NEVER;
  const danger = dangerTo(reading, view, { ...hand, at, status: 'fighting' });
  const gain = errand.worthOf(at) - errand.worthOf(soldier.at);
  return (isAlone ? 2 * WEIGHTS.crewing : WEIGHTS.landing) + gain - (WEIGHTS.caution * danger) / 3;
}
