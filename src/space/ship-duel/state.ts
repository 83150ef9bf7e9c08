import type { PerSide, Side } from '../../battle/state.ts';
import { damageAtQuarter, SYSTEMS, type System } from '../../rulesets/quality/rules/ship-damage.ts';
import type { FightState } from '../game.ts';
import type { Fit, Sheet, Stocks } from './ships.ts';

export const BURN_IDS = ['close', 'close-half', 'coast', 'open-half', 'open'] as const;
export type Burn = (typeof BURN_IDS)[number];

export interface HelmOrder {
  readonly burn: Burn;
  readonly repair: System | null;
}

/** How many of each store to launch, and whether the beam joins the point defence. */
export interface FireOrder extends Stocks {
  readonly guards: boolean;
}

export interface Ship {
  readonly name: string;
  readonly sheet: Sheet;
  /** The damage at which it is beaten: its whole hull, unless the encounter asks for less. */
  readonly limit: number;
  /** Where it is along the lane, in range units. */
  readonly place: number;
  readonly damage: number;
  readonly stocks: Stocks;
  readonly failed: readonly System[];
  /** Failed systems that will work again when this round's fire is over. */
  readonly mending: readonly System[];
  /** Its latest burn. */
  readonly burn: Burn;
  readonly isGuarding: boolean;
  readonly fate: 'fighting' | 'beaten' | 'destroyed';
  /** It has given the order that this phase waits for. That much is no secret. */
  readonly isReady: boolean;
  readonly helm: HelmOrder | null;
  readonly fire: FireOrder | null;
}

/** A single missile under guidance. */
export interface Missile {
  readonly id: number;
  readonly side: Side;
  readonly place: number;
  readonly isScreened: boolean;
  /** The rounds of flight that it has left. */
  readonly fuel: number;
}

export interface Duel extends FightState {
  readonly phase: 'helm' | 'fire';
  readonly roundLimit: number;
  /** The length of the lane, which neither ship may leave. */
  readonly lane: number;
  /** The way along it from the first ship to the second. They may pass each other. */
  readonly bearing: 1 | -1;
  readonly ships: PerSide<Ship>;
  readonly missiles: readonly Missile[];
  /** How many single missiles have been launched, which numbers the next. */
  readonly launched: number;
}

export function perSide<Value>(of: (side: Side) => Value): PerSide<Value> {
  return [of(0), of(1)];
}

export function rangeOf({ ships }: Duel): number {
  return Math.abs(ships[0].place - ships[1].place);
}

/** The way along the lane from a ship to its enemy. */
export function towardEnemy({ bearing }: Duel, side: Side): number {
  return side === 0 ? bearing : -bearing;
}

export function isFitted(fit: Fit, system: System): boolean {
  if (system === 'drive') return fit.thrust > 0;
  if (system === 'screen' || system === 'beam' || system === 'defence') return fit[system] > 0;
  return fit.mounts[system] > 0;
}

export function isSpent({ stocks }: Ship, system: System): boolean {
  const left: Partial<Record<System, number>> = stocks;
  return left[system] === 0;
}

export function works(ship: Ship, system: System): boolean {
  return isFitted(ship.sheet, system) && !ship.failed.includes(system);
}

/** The systems that still matter: all that it has, but for launchers with nothing left. */
export function systemsOf(ship: Ship): System[] {
  return SYSTEMS.filter((system) => isFitted(ship.sheet, system) && !isSpent(ship, system));
}

export function screenOf(ship: Ship): number {
  return works(ship, 'screen') ? ship.sheet.screen : 0;
}

/** The damage that it can still take before it is beaten. */
export function marginOf({ limit, damage }: Ship): number {
  return Math.max(0, limit - damage);
}

/** How many whole quarters of its hull are gone, or would be after more damage. */
export function quartersLost({ sheet, damage }: Ship, more = 0): number {
  return [1, 2, 3, 4].filter((quarter) => damage + more >= damageAtQuarter(sheet.hull, quarter))
    .length;
}
