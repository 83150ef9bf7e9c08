import { otherSide, type Side } from '../../../battle/state.ts';
import { chanceThat } from '../../../dice/odds.ts';
import { meanDamage } from '../../damage.ts';
import { type Payoffs, reversed } from '../../payoffs.ts';
import { orderOdds } from '../odds.ts';
import { type Duel, type FireOrder, marginOf, perSide } from '../state.ts';
import { legalFireOrders, legalGuards } from '../weapons.ts';
import { type Game, safestMix } from './matrix.ts';
import { copyOf, flyMissiles, type Model, modelsOf } from './model.ts';
import { type Doctrine, project, projections } from './projection.ts';

/** What an order does to its target this round. */
interface Harm {
  /** The chance that it is beaten. */
  readonly beaten: number;
  /** The mean share of its margin that it loses, if it is not. */
  readonly lost: number;
}

interface Choice {
  readonly order: FireOrder;
  /** By whether the target's beam guards. */
  readonly harms: ReadonlyMap<boolean, Harm>;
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

function choicesOf(duel: Duel, side: Side): Choice[] {
  const guards = legalGuards(duel, otherSide(side));
  return legalFireOrders(duel, side).map((order) => ({
    order,
    harms: new Map(guards.map((guard) => [guard, harmOf(duel, side, order, guard)])),
  }));
}

/** A ship when this round's fire is over, with the missiles that it still has in flight. */
function afterFire(own: Model, enemy: Model, order: FireOrder, lost: number): Model {
  const after = copyOf({ ...own, margin: own.margin * (1 - lost) });
  after.torpedoes -= order.torpedoes;
  after.salvos -= order.salvos;
  flyMissiles(after, enemy.place, order.missiles);
  return after;
}

function likeliest(ranges: readonly number[], payoffs: Payoffs): number {
  const mix = safestMix(payoffs);
  return ranges[mix.indexOf(Math.max(...mix))] ?? 0;
}

/** Each fire order of a side's against each of its enemy's: exact odds for this round, then a projection. */
export function fireGame(duel: Duel, side: Side, doctrine: Doctrine): Game<FireOrder> {
  const enemy = otherSide(side);
  const models = modelsOf(duel);
  const outlook = { side, models, duel: { ...duel, round: duel.round + 1 } };
  const courses = projections(outlook, doctrine);
  const wanted = [
    likeliest(doctrine.rangesFor(duel.ships[side].sheet), courses),
    likeliest(doctrine.rangesFor(duel.ships[enemy].sheet), reversed(courses)),
  ] as const;

  function payoff(own: Choice, reply: Choice): number {
    const dealt = own.harms.get(reply.order.guards) ?? UNHARMED;
    const taken = reply.harms.get(own.order.guards) ?? UNHARMED;
    const after = perSide((each) =>
      each === side
        ? afterFire(models[side], models[enemy], own.order, taken.lost)
        : afterFire(models[enemy], models[side], reply.order, dealt.lost),
    );
    const later = project({ ...outlook, models: after }, wanted);
    return dealt.beaten - taken.beaten + (1 - dealt.beaten) * (1 - taken.beaten) * later;
  }

  const [choices, replies] = [choicesOf(duel, side), choicesOf(duel, enemy)];
  return {
    orders: choices.map(({ order }) => order),
    payoffs: choices.map((own) => replies.map((reply) => payoff(own, reply))),
  };
}
