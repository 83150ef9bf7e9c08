import { otherSide, type PerSide, type Side } from '../../../battle/state.ts';
import { type Odds, oddsOf } from '../../../dice/odds.ts';
import {
  MISSILE_ROUNDS,
  MISSILE_SPEED,
  SALVO_REACH,
} from '../../../rulesets/quality/rules/ship-ranges.ts';
import { torpedo } from '../../../rulesets/quality/rules/ships-guns.ts';
import { afterBurns, withinLane } from '../helm.ts';
import { beamOdds, meanDamage, strikeOdds, strikeOf } from '../odds.ts';
import { STORES, type Stocks, type Store } from '../ships.ts';
import {
  type Duel,
  type FireOrder,
  marginOf,
  perSide,
  rangeOf,
  towardEnemy,
  works,
} from '../state.ts';
import {
  allOut,
  defenceDice,
  gapOf,
  HOLD_FIRE,
  roundsToCross,
  torpedoShot,
  waveOf,
} from '../weapons.ts';

export const T = {
  keep: 0.85,
  later: 0.85,
  outrun: 0.4,
  join: 0.5,
  torp: 3,
  danger: 1,
  gamma: 0.75,
  tail: 2,
  kill: 0.5,
  eager: 0.003,
};

const means = new WeakMap<Odds<number>, number>();

/** The odds are cached objects, so their means can be too. */
export function mean(odds: Odds<number>): number {
  const known = means.get(odds) ?? meanDamage(odds);
  means.set(odds, known);
  return known;
}

/** The mean damage of an order's torpedoes, and of all the missiles that arrive this round. */
export function ordnanceDamage(
  duel: Duel,
  side: Side,
  order: FireOrder,
  isGuarded: boolean,
): number {
  const shot = order.torpedoes > 0 && torpedoShot(duel, side);
  const torpedoes = shot ? order.torpedoes * mean(oddsOf(torpedo, shot)) : 0;
  return torpedoes + mean(strikeOdds(strikeOf(duel, side, order, isGuarded)));
}

function canOutrun(duel: Duel, side: Side, gap: number, fuel: number): boolean {
  const ship = duel.ships[side];
  const run = works(ship, 'drive') ? (fuel - 1) * ship.sheet.thrust : 0;
  const room = Math.abs(withinLane(duel, ship.place - towardEnemy(duel, side) * run) - ship.place);
  return gap + room > fuel * MISSILE_SPEED;
}

/** The damage to be hoped for in later rounds from missiles in flight, and from so many new ones. */
export function damageToCome(duel: Duel, side: Side, launching: number): number {
  const enemy = otherSide(side);
  const [ship, range] = [duel.ships[side], rangeOf(duel)];
  const own = duel.missiles.filter((missile) => missile.side === side);
  let total = 0;
  for (let rounds = 2; rounds <= MISSILE_ROUNDS; rounds++) {
    const due = own.filter(
      (each) => roundsToCross(gapOf(duel, each)) === rounds && each.fuel >= rounds,
    );
    const missiles = roundsToCross(range) === rounds ? launching : 0;
    if (due.length + missiles === 0) continue;
    const strike = {
      missiles,
      flying: waveOf(due),
      astrogation: ship.sheet.crew.astrogation,
      dice: defenceDice(duel.ships[enemy], false),
    };
    const alone = mean(strikeOdds({ ...strike, salvos: 0 }));
    const nearest = range - (rounds - 1) * ship.sheet.thrust;
    const mayJoin = ship.stocks.salvos > 0 && works(ship, 'salvos') && nearest <= SALVO_REACH;
    const joined = mayJoin
      ? mean(strikeOdds({ ...strike, salvos: 1 })) -
        mean(strikeOdds({ ...strike, flying: waveOf([]), missiles: 0, salvos: 1 }))
      : alone;
    const mayEscape =
      (missiles > 0 && canOutrun(duel, enemy, range, MISSILE_ROUNDS)) ||
      due.some((each) => canOutrun(duel, enemy, gapOf(duel, each), each.fuel));
    total +=
      (alone + T.join * (joined - alone)) * T.later ** (rounds - 1) * (mayEscape ? T.outrun : 1);
  }
  return total;
}

/** The share of its enemy's remaining hull that a ship could take in a round, a little closer in. */
function menace(duel: Duel, side: Side): number {
  const near = afterBurns(duel, side, 'close-half', 'close-half');
  const damage = mean(beamOdds(near, side)) + ordnanceDamage(near, side, allOut(near, side), false);
  return damage / marginOf(duel.ships[otherSide(side)]);
}

/** What one of a store deals when it is well used: from close in, or in a full wave. */
function bestUse(duel: Duel, side: Side, store: Store): number {
  const { sheet, stocks } = duel.ships[side];
  if (store === 'torpedoes')
    return mean(oddsOf(torpedo, { ...sheet.crew['ships-guns'], target: T.torp }));
  const wave = (missiles: number, salvos: number): number =>
    mean(
      strikeOdds({
        ...strikeOf(duel, side, HOLD_FIRE, false),
        flying: waveOf([]),
        missiles,
        salvos,
      }),
    );
  const [missiles, salvos] = [
    Math.min(stocks.missiles, sheet.mounts.missiles),
    Math.min(stocks.salvos, 1),
  ];
  if (store === 'salvos') return wave(0, 1);
  return (wave(missiles, salvos) - wave(0, salvos)) / missiles;
}

/** The damage that each side gives up later by spending one of each store now. */
export function pricesOf(duel: Duel): PerSide<Stocks> {
  const menaces = perSide((side) => menace(duel, side));
  return perSide((side) => {
    const { stocks, sheet } = duel.ships[side];
    const danger = menaces[otherSide(side)] + menaces[side] / 2;
    const lasts = T.keep * Math.exp(-T.danger * danger);
    const priceOf = (store: Store): number => {
      const wait = Math.ceil(stocks[store] / sheet.mounts[store]);
      const isUsable = wait > 0 && duel.round + wait <= duel.roundLimit;
      return isUsable ? bestUse(duel, side, store) * lasts ** wait : 0;
    };
    return {
      torpedoes: priceOf('torpedoes'),
      missiles: priceOf('missiles'),
      salvos: priceOf('salvos'),
    };
  });
}

/** What an order leaves for later rounds: missiles on their way, less the stores that it spends. */
export function laterWorth(duel: Duel, side: Side, order: FireOrder, prices: Stocks): number {
  const cost = STORES.reduce((sum, store) => sum + order[store] * prices[store], 0);
  return damageToCome(duel, side, order.missiles) - cost;
}
