import { otherSide, type Side } from '../../../battle/state.ts';
import { anyOf } from '../../../dice/any-of.ts';
import type { Faces } from '../../../dice/generator.ts';
import {
  BEAM_BAND,
  MISSILE_REACH,
  TORPEDO_BAND,
} from '../../../rulesets/quality/rules/ship-ranges.ts';
import type { Payoffs } from '../../payoffs.ts';
import { drawn } from '../../payoffs.ts';
import { legalBurns } from '../helm.ts';
import type { Burn, Duel, FireOrder, HelmOrder } from '../state.ts';
import { allOut } from '../weapons.ts';
import { fireGame } from './gunnery.ts';
import { helmGame } from './helmsman.ts';
import { expecting, type Game, safestMix } from './matrix.ts';
import type { Doctrine } from './projection.ts';

/** Gives one of the two kinds of order. */
export type Officer<Order> = (duel: Duel, side: Side, faces: Faces) => Order;
type GameMaker<Order> = (duel: Duel, side: Side, doctrine: Doctrine) => Game<Order>;

const NORMAL: Doctrine = {
  rangesFor: ({ beam }) => [TORPEDO_BAND, beam * BEAM_BAND],
  hope: 0.7,
  eagerness: 0.04,
};
const HARD: Doctrine = {
  rangesFor: ({ beam }) => [0, beam * BEAM_BAND, MISSILE_REACH + TORPEDO_BAND],
  hope: 0.7,
  eagerness: 0.02,
};

/** The share of the enemy's orders that normal expects to be slips. */
const SLIPS = 0.3;
/** The share that hard expects to be those of an ordinary good captain. */
const ORDINARY = 0.7;

const LOTS = 1000;

function normalMix(payoffs: Payoffs): number[] {
  return safestMix(expecting(payoffs, SLIPS));
}

function bestAllowed<Order>(
  { orders, payoffs }: Game<Order>,
  faces: Faces,
  allows: (order: Order) => boolean,
): Order {
  const rows = payoffs.filter((_, row) => orders[row] && allows(orders[row]));
  return drawn(orders.filter(allows), normalMix(rows), faces, LOTS);
}

export function normal<Order>(gameOf: GameMaker<Order>): Officer<Order> {
  return (duel, side, faces) => bestAllowed(gameOf(duel, side, NORMAL), faces, () => true);
}

/** It works out what normal would do in the enemy's place, which takes no secret, and leans against that. */
export function hard<Order>(gameOf: GameMaker<Order>): Officer<Order> {
  return (duel, side, faces) => {
    const { orders, payoffs } = gameOf(duel, side, HARD);
    const likely = normalMix(gameOf(duel, otherSide(side), NORMAL).payoffs);
    return drawn(orders, safestMix(expecting(payoffs, ORDINARY, likely)), faces, LOTS);
  };
}

/** Half the time it steers as if nothing depended on it. */
export const hastyHelm: Officer<HelmOrder> = (duel, side, faces) => {
  const game = helmGame(duel, side, NORMAL);
  return faces(2) === 1 ? anyOf(game.orders, faces) : bestAllowed(game, faces, () => true);
};

/** Half the time it lets fly with all that will reach, and forgets to guard. */
export const hastyGuns: Officer<FireOrder> = (duel, side, faces) =>
  faces(2) === 1 ? allOut(duel, side) : normal(fireGame)(duel, side, faces);

/** Makes the first of some burns that it may, or else coasts. It repairs as normal does. */
export function helmAlways(...wanted: readonly Burn[]): Officer<HelmOrder> {
  return (duel, side, faces) => {
    const burn = wanted.find((each) => legalBurns(duel, side).includes(each)) ?? 'coast';
    return bestAllowed(helmGame(duel, side, NORMAL), faces, (order) => order.burn === burn);
  };
}

/** Normal's gunnery, but for the parts of an order that are fixed. */
export function gunsAlways(
  fixed: (duel: Duel, side: Side) => Partial<FireOrder>,
): Officer<FireOrder> {
  return (duel, side, faces) => {
    const parts = Object.entries(fixed(duel, side));
    return bestAllowed(fireGame(duel, side, NORMAL), faces, (order) =>
      parts.every(([part, value]) => order[part as keyof FireOrder] === value),
    );
  };
}
