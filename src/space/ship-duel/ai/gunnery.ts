import { otherSide, type PerSide, type Side } from '../../../battle/state.ts';
import { meanOf } from '../../../dice/odds.ts';
import { beamOdds, orderOdds } from '../odds.ts';
import type { Stocks } from '../ships.ts';
import { type Duel, type FireOrder, marginOf, perSide } from '../state.ts';
import { legalFireOrders, legalGuards } from '../weapons.ts';
import { type Payoffs, roughValue } from './matrix.ts';
import { laterWorth, mean, ordnanceDamage, pricesOf, T } from './worth.ts';

/** Weighs the damage that an order deals this round. */
export type Weigher = (duel: Duel, side: Side, order: FireOrder, isGuarded: boolean) => number;

export const byMeans: Weigher = (duel, side, order, isGuarded) =>
  (order.guards ? 0 : mean(beamOdds(duel, side))) + ordnanceDamage(duel, side, order, isGuarded);

/** Counts no damage beyond what the target can take, and counts beating it now for more. */
export const byOutcomes: Weigher = (duel, side, order, isGuarded) => {
  const margin = marginOf(duel.ships[otherSide(side)]);
  return meanOf(orderOdds(duel, side, order, isGuarded), (damage) =>
    damage >= margin ? margin * (1 + T.kill) : damage,
  );
};

/** Each fire order of a side's against each of its enemy's, in shares of what the hulls can still take. */
export function fireGame(
  duel: Duel,
  side: Side,
  weigh: Weigher,
): { orders: FireOrder[]; payoffs: Payoffs } {
  const prices = pricesOf(duel);
  const choices = perSide((each) =>
    legalFireOrders(duel, each).map((order) => {
      const later = laterWorth(duel, each, order, prices[each]);
      const worth = (isGuarded: boolean): number =>
        (weigh(duel, each, order, isGuarded) + later) / marginOf(duel.ships[otherSide(each)]);
      return { order, unguarded: worth(false), guarded: worth(true) };
    }),
  );
  type Choice = (typeof choices)[Side][number];
  const against = (own: Choice, enemy: Choice): number =>
    enemy.order.guards ? own.guarded : own.unguarded;
  return {
    orders: choices[side].map(({ order }) => order),
    payoffs: choices[side].map((own) =>
      choices[otherSide(side)].map((enemy) => against(own, enemy) - against(enemy, own)),
    ),
  };
}

/**
 * What a round's fire is worth to a side. By means it splits into two small games, each of one
 * ship's launches against whether the other's beam guards or fires. This is one of them.
 */
export function attackWorth(duel: Duel, side: Side, prices: PerSide<Stocks>): number {
  const enemy = otherSide(side);
  const answer = mean(beamOdds(duel, enemy)) / marginOf(duel.ships[side]);
  const guards = legalGuards(duel, enemy);
  const orders = legalFireOrders(duel, side);
  const launches = orders.filter((order) => order.guards === orders[0]?.guards);
  return roughValue(
    launches.map((order) => {
      const later = laterWorth(duel, side, order, prices[side]);
      return guards.map(
        (isGuarded) =>
          (ordnanceDamage(duel, side, order, isGuarded) + later) / marginOf(duel.ships[enemy]) -
          (isGuarded ? 0 : answer),
      );
    }),
  );
}
