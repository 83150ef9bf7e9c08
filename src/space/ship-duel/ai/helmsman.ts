import { otherSide, type PerSide, type Side, withSide } from '../../../battle/state.ts';
import { chanceThat, oddsOf } from '../../../dice/odds.ts';
import type { System } from '../../../rulesets/quality/rules/ship-damage.ts';
import { successesOf, task } from '../../../rulesets/quality/rules/task.ts';
import { afterBurns, BURNS, isOpening, legalBurns, repairable, repairTask } from '../helm.ts';
import type { Stocks } from '../ships.ts';
import { type Burn, type Duel, type HelmOrder, rangeOf } from '../state.ts';
import { attackWorth } from './gunnery.ts';
import { type Payoffs, roughValue } from './matrix.ts';
import { pricesOf, T } from './worth.ts';

function cached<Key>(store: Map<Key, number>, key: Key, work: () => number): number {
  const value = store.get(key) ?? work();
  store.set(key, value);
  return value;
}

/** Each burn against each of the enemy's, by the fire of so many rounds. Hulls and stores stay as they are. */
function burnPayoffs(duel: Duel, side: Side, rounds: number, prices: PerSide<Stocks>): Payoffs {
  const enemy = otherSide(side);
  const [exchanges, prospects] = [new Map<string, number>(), new Map<string, number>()];

  function exchange(after: Duel): number {
    const attack = (firer: Side): number => {
      const { place } = after.ships[otherSide(firer)];
      const flight = after.missiles.length > 0 ? place : '';
      const key = `${firer} ${rangeOf(after)} ${isOpening(after.ships[firer].burn)} ${flight}`;
      return cached(exchanges, key, () => attackWorth(after, firer, prices));
    };
    return attack(side) - attack(enemy);
  }

  function payoffsAt(now: Duel, left: number): Payoffs {
    const replies = legalBurns(now, enemy);
    return legalBurns(now, side).map((burn) =>
      replies.map((reply) => {
        const after = afterBurns(now, side, burn, reply);
        if (left === 1) return exchange(after) * T.tail;
        const key = `${left} ${after.ships[0].place} ${after.ships[1].place}`;
        const later = cached(prospects, key, () =>
          roughValue(payoffsAt({ ...after, missiles: [] }, left - 1)),
        );
        return exchange(after) + T.gamma * later;
      }),
    );
  }

  return payoffsAt(duel, rounds);
}

/** Far enough ahead to see what a drive is for. */
const REPAIR_ROUNDS = 2;
/** A system of no use at this range may be of use later. */
const LEAST_REPAIR_WORTH = 0.01;

function repairWorths(duel: Duel, side: Side, prices: PerSide<Stocks>): [System, number][] {
  const ship = duel.ships[side];
  const systems = repairable(ship);
  if (systems.length === 0) return [];
  const worthWith = (failed: readonly System[]): number => {
    const ships = withSide(duel.ships, side, { ...ship, failed });
    return roughValue(burnPayoffs({ ...duel, ships }, side, REPAIR_ROUNDS, prices));
  };
  const unrepaired = worthWith(ship.failed);
  return systems.map((system) => {
    const gain = worthWith(ship.failed.filter((each) => each !== system)) - unrepaired;
    return [system, Math.max(LEAST_REPAIR_WORTH, gain)];
  });
}

/** A side's burns, each with its best repair, against each burn of the enemy's. */
export function helmGame(
  duel: Duel,
  side: Side,
  rounds: number,
): { orders: HelmOrder[]; payoffs: Payoffs } {
  const prices = pricesOf(duel);
  const repairs = repairWorths(duel, side, prices);
  const bestRepair = (burn: Burn): { repair: System | null; gain: number } => {
    const gains = repairs.map(([repair, worth]) => {
      const odds = oddsOf(task, repairTask(duel.ships[side], repair, burn));
      return { repair, gain: worth * chanceThat(odds, (result) => successesOf(result) > 0) };
    });
    return gains.toSorted((a, b) => b.gain - a.gain)[0] ?? { repair: null, gain: 0 };
  };
  const choices = legalBurns(duel, side).map((burn) => ({ burn, ...bestRepair(burn) }));
  const payoffs = burnPayoffs(duel, side, rounds, prices);
  return {
    orders: choices.map(({ burn, repair }) => ({ burn, repair })),
    payoffs: choices.map(({ burn, gain }, row) =>
      (payoffs[row] ?? []).map((payoff) => payoff + gain + T.eager * BURNS[burn].share),
    ),
  };
}
