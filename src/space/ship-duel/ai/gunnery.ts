import { otherSide, type Side } from '../../../battle/state.ts';
import { chanceThat } from '../../../dice/odds.ts';
import { MISSILE_ROUNDS, MISSILE_SPEED } from '../../../rulesets/quality/rules/ship-ranges.ts';
import { meanDamage, orderOdds } from '../odds.ts';
import { type Duel, type FireOrder, marginOf, perSide } from '../state.ts';
import { legalFireOrders, legalGuards } from '../weapons.ts';
import { type Game, reversed, safestMix } from './matrix.ts';
import {
  type Model,
  modelsOf,
  type Outlook,
  outlookOf,
  project,
  projections,
} from './projection.ts';

/** What an order does to its target this round. */
interface Harm {
  /** The chance that it is beaten. */
  readonly beaten: number;
  /** The mean share of its margin that it loses, if it is not. */
  readonly lost: number;
}

const UNHARMED: Harm = { beaten: 0, lost: 0 };

function harmOf(duel: Duel, side: Side, order: FireOrder, isGuarded: boolean): Harm {
  const margin = marginOf(duel.ships[otherSide(side)]);
  const survived = orderOdds(duel, side, order, isGuarded).filter(
    ({ outcome }) => outcome < margin,
  );
  const chance = chanceThat(survived, () => true);
  return { beaten: 1 - chance, lost: chance > 0 ? meanDamage(survived) / chance / margin : 0 };
}

/** A ship when this round's fire is over, with the missiles that it still has in flight. */
function afterFire(own: Model, enemy: Model, order: FireOrder, lost: number): Model {
  const launched =
    order.missiles > 0 ? [{ place: own.place, fuel: MISSILE_ROUNDS, size: order.missiles }] : [];
  const flights = [...own.flights, ...launched].flatMap(({ place, fuel, size }) => {
    const gap = enemy.place - place;
    const isOver = Math.abs(gap) <= MISSILE_SPEED || fuel === 1;
    return isOver ? [] : [{ place: place + Math.sign(gap) * MISSILE_SPEED, fuel: fuel - 1, size }];
  });
  return {
    ...own,
    flights,
    margin: own.margin * (1 - lost),
    torpedoes: own.torpedoes - order.torpedoes,
    missiles: own.missiles - order.missiles,
    salvos: own.salvos - order.salvos,
  };
}

/** The range that each ship is likeliest to steer for from here. */
function likelyRanges(
  outlook: Outlook,
  own: Side,
  ranges: readonly number[],
): readonly [number, number] {
  const payoffs = projections(outlook, own, ranges);
  return perSide((side) => {
    const mix = safestMix(side === own ? payoffs : reversed(payoffs));
    return ranges[mix.indexOf(Math.max(...mix))] ?? 0;
  });
}

/** Each fire order of a side's against each of its enemy's, by this round's exact odds and a projection of the rest. */
export function fireGame(duel: Duel, side: Side, ranges: readonly number[]): Game<FireOrder> {
  const enemy = otherSide(side);
  const outlook = outlookOf({ ...duel, round: duel.round + 1 });
  const [models, wanted] = [modelsOf(outlook), likelyRanges(outlook, side, ranges)];
  const choices = perSide((each) =>
    legalFireOrders(duel, each).map((order) => {
      const guards = legalGuards(duel, otherSide(each));
      return {
        order,
        harms: new Map(guards.map((guard) => [guard, harmOf(duel, each, order, guard)])),
      };
    }),
  );
  type Choice = (typeof choices)[Side][number];

  function payoff(own: Choice, reply: Choice): number {
    const dealt = own.harms.get(reply.order.guards) ?? UNHARMED;
    const taken = reply.harms.get(own.order.guards) ?? UNHARMED;
    const after = perSide((each) =>
      each === side
        ? afterFire(models[side], models[enemy], own.order, taken.lost)
        : afterFire(models[enemy], models[side], reply.order, dealt.lost),
    );
    const later = project(outlook.duel, side, after, wanted);
    return dealt.beaten - taken.beaten + (1 - dealt.beaten) * (1 - taken.beaten) * later;
  }

  return {
    orders: choices[side].map(({ order }) => order),
    payoffs: choices[side].map((own) => choices[enemy].map((reply) => payoff(own, reply))),
  };
}
