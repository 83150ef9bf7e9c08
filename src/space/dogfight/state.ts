import type { Side } from '../../battle/state.ts';
import type { Approach, System } from '../../rulesets/2d6/rules/dogfight-flying.ts';
import type { Encounter } from '../encounter.ts';
import type { CraftId } from '../events.ts';
import { craftOf } from '../fight.ts';
import type { FightState, Onlooker } from '../game.ts';
import type { Umpire } from '../umpire.ts';
import type { DogfightEvent, Orders, Task } from './events.ts';
import type { Sheet } from './sheet.ts';
import { AFTERBURNER, STANCES } from './tables.ts';

export interface Craft {
  readonly id: CraftId;
  readonly side: Side;
  readonly name: string;
  readonly sheet: Sheet;
  /** What is left of each. */
  readonly hull: number;
  readonly fuel: number;
  readonly decoys: number;
  readonly bursts: readonly (number | null)[];
  readonly missiles: readonly number[];
  /** The oldest first. */
  readonly faults: readonly System[];
  readonly jammed: readonly number[];
  /** Those last revealed. */
  readonly orders: Orders;
  /** All that have been revealed, the oldest first. */
  readonly flown: readonly Orders[];
  /** Those given for this round, which only his side may see. */
  readonly sealed: Orders | null;
  /** Whose tail he is on, which lasts into the next round. */
  readonly tailing: CraftId | null;
  /** For each craft, the rounds running that he has had firing position on it (U27). */
  readonly locks: readonly number[];
  /** This round: those he has manoeuvred against, and those he has firing position on. */
  readonly met: readonly CraftId[];
  readonly holds: readonly CraftId[];
  readonly hasFired: boolean;
  /** A still target has moved this round. */
  readonly hasMoved: boolean;
  /** The rounds of its message that a still target has sent. */
  readonly sent: number;
}

export interface Dogfight extends FightState {
  readonly roundLimit: number;
  readonly approach: Approach;
  readonly craft: readonly Craft[];
  /** What is left of the round. The first task is the decision that the fight waits for. */
  readonly agenda: readonly Task[];
}

export type Referee = Umpire<Dogfight, DogfightEvent>;

export function start(encounter: Encounter, sheets: readonly Sheet[]): Dogfight {
  const entrants = craftOf(encounter);
  const craft = entrants.map(({ name, side }, id): Craft => {
    const sheet = sheets[id];
    if (!sheet) throw new Error(`${name} has no sheet`);
    const target = entrants.findIndex((each) => each.side !== side);
    return {
      id,
      side,
      name,
      sheet,
      hull: sheet.hull,
      fuel: sheet.fuel,
      decoys: sheet.decoys,
      bursts: sheet.guns.map(({ bursts }) => bursts),
      missiles: sheet.racks.map(({ count }) => count),
      faults: [],
      jammed: [],
      orders: { speed: 'cruise', burns: false, stance: 'normal', target },
      flown: [],
      sealed: null,
      tailing: null,
      locks: entrants.map(() => 0),
      met: [],
      holds: [],
      hasFired: false,
      hasMoved: false,
      sent: 0,
    };
  });
  const { roundLimit } = encounter;
  return { round: 0, result: null, roundLimit, approach: 'side', craft, agenda: [] };
}

export function viewOf(state: Dogfight, onlooker: Onlooker): Dogfight {
  if (onlooker === null) return state;
  const seen = (each: Craft): Craft =>
    each.sealed && each.side !== onlooker ? { ...each, sealed: null } : each;
  return { ...state, craft: state.craft.map(seen) };
}

export function craftIn({ craft }: Dogfight, id: CraftId): Craft {
  const found = craft[id];
  if (!found) throw new Error(`There is no craft ${id}`);
  return found;
}

export function isFlying({ hull }: Craft): boolean {
  return hull > 0;
}

/** It is a strike's target, and takes no orders. */
export function isStation({ sheet }: Craft): boolean {
  return sheet.message > 0;
}

export function isStill(craft: Craft): boolean {
  return isStation(craft) && !craft.hasMoved;
}

export function pilotsIn({ craft }: Dogfight): Craft[] {
  return craft.filter((each) => isFlying(each) && !isStation(each));
}

export function enemiesOf({ craft }: Dogfight, { side }: Craft): Craft[] {
  return craft.filter((each) => each.side !== side && isFlying(each));
}

/** The enemy that his orders name or, once that one is gone, the next. */
export function quarryOf(view: Dogfight, craft: Craft): Craft {
  const named = craftIn(view, craft.orders.target);
  return isFlying(named) ? named : (enemiesOf(view, craft)[0] ?? named);
}

export function speedOf({ sheet, orders }: Craft): number {
  return sheet.speeds[orders.speed] + (orders.burns ? AFTERBURNER.boost : 0);
}

export function mayAttack(craft: Craft): boolean {
  return !isStation(craft) && STANCES[craft.orders.stance].gunnery !== null;
}

export function hasFault({ faults }: Craft, system: System): boolean {
  return faults.includes(system);
}

/** The craft as it would be under other orders. */
export function under(craft: Craft, orders: Partial<Orders>): Craft {
  return { ...craft, orders: { ...craft.orders, ...orders } };
}
