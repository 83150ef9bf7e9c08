import { type Refusal, refuse } from '../../battle/command.ts';
import type { PerSide, Side } from '../../battle/state.ts';
import { clamp } from '../../numbers/range.ts';
import type { System } from '../../rulesets/quality/rules/ship-damage.ts';
import type { TaskInput } from '../../rulesets/quality/rules/task.ts';
import { moved } from './apply.ts';
import type { CrewSkill } from './ships.ts';
import {
  BURN_IDS,
  type Burn,
  type Duel,
  type HelmOrder,
  perSide,
  type Ship,
  systemsOf,
  towardEnemy,
  works,
} from './state.ts';

/** The share of its thrust that a burn spends toward the enemy, and the die that repairs then face. */
export const BURNS: Readonly<Record<Burn, { readonly share: number; readonly repairDie: number }>> =
  {
    close: { share: 1, repairDie: 10 },
    'close-half': { share: 0.5, repairDie: 8 },
    coast: { share: 0, repairDie: 6 },
    'open-half': { share: -0.5, repairDie: 8 },
    open: { share: -1, repairDie: 10 },
  };

export function isOpening(burn: Burn): boolean {
  return BURNS[burn].share < 0;
}

/** Where a move along the lane ends, since no ship may leave it. */
export function withinLane({ lane }: Duel, place: number): number {
  return clamp(place, 0, lane);
}

export function placeAfter(duel: Duel, side: Side, burn: Burn): number {
  const { place, sheet } = duel.ships[side];
  return withinLane(duel, place + towardEnemy(duel, side) * BURNS[burn].share * sheet.thrust);
}

function lengthOf(duel: Duel, side: Side, burn: Burn): number {
  return Math.abs(placeAfter(duel, side, burn) - duel.ships[side].place);
}

/** Such as "Close 6". */
export function burnName(duel: Duel, side: Side, burn: Burn): string {
  if (burn === 'coast') return 'Coast';
  const whole = Math.abs(BURNS[burn].share) * duel.ships[side].sheet.thrust;
  const length = burnRefusal(duel, side, burn) ? whole : lengthOf(duel, side, burn);
  return `${isOpening(burn) ? 'Open' : 'Close'} ${length}`;
}

export function burnRefusal(duel: Duel, side: Side, burn: Burn): Refusal | null {
  if (burn === 'coast') return null;
  if (!works(duel.ships[side], 'drive')) return refuse('jammed', 'The drive has failed.');
  const gentler = burn === 'close' || burn === 'open' ? (`${burn}-half` as const) : 'coast';
  const isFarther = lengthOf(duel, side, burn) > lengthOf(duel, side, gentler);
  return isFarther ? null : refuse('out-of-reach', 'The lane ends there.');
}

export function legalBurns(duel: Duel, side: Side): Burn[] {
  return BURN_IDS.filter((burn) => !burnRefusal(duel, side, burn));
}

export function placesAfter(duel: Duel, burns: PerSide<Burn>): PerSide<number> {
  return perSide((side) => placeAfter(duel, side, burns[side]));
}

/** The duel as it would stand after one side's burn and its enemy's. */
export function afterBurns(duel: Duel, side: Side, own: Burn, enemy: Burn): Duel {
  const burns = perSide((each) => (each === side ? own : enemy));
  return moved(duel, { burns, places: placesAfter(duel, burns) });
}

export function repairable(ship: Ship): System[] {
  return ship.failed.length === 0 ? [] : systemsOf(ship).filter((system) => !works(ship, system));
}

export function repairSkill(system: System): CrewSkill {
  return system === 'drive' || system === 'screen' ? 'starship-drives' : 'starship-weaponry';
}

export function repairTask({ sheet }: Ship, system: System, burn: Burn): TaskInput {
  return { ...sheet.crew[repairSkill(system)], difficulty: BURNS[burn].repairDie };
}

export function legalHelmOrders(duel: Duel, side: Side): HelmOrder[] {
  const failed = repairable(duel.ships[side]);
  const repairs = failed.length > 0 ? failed : [null];
  return legalBurns(duel, side).flatMap((burn) => repairs.map((repair) => ({ burn, repair })));
}
