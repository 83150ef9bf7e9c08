import { against, equilibrium, leaning, reversed, shares } from '../../payoffs.ts';
import type { Orders } from '../events.ts';
import type { Craft } from '../state.ts';
import type { Contest } from './payoffs.ts';

/**
 * What a pilot expects of the enemy: any orders alike; his best mix, bent toward his habits; or,
 * given a blur, the orders of one who is reading the pilot's own habits with that blur.
 */
export type Expectation = 'anything' | 'habits' | number;

/** How many times likelier an order is thought for each time that it has lately been given. */
const HABIT = 2.2;
const REMEMBERED = 5;
const ITERATIONS = 20;

/** The share of doubt that is spread over every order, so that a poor habit can still be learnt. */
const DOUBT = 0.15;

function withHabits(options: readonly Craft[], mix: readonly number[]): number[] {
  return shares(
    options.map(({ orders, flown }, place) => {
      const recent = flown.slice(-REMEMBERED);
      const times = (isAlike: (past: Orders) => boolean): number => recent.filter(isAlike).length;
      const speed = times(({ speed, burns }) => speed === orders.speed && burns === orders.burns);
      const stance = times(({ stance }) => stance === orders.stance);
      return ((mix[place] ?? 0) + DOUBT / options.length) * HABIT ** (speed + stance);
    }),
  );
}

/** The chance that he gives to each of the contest's columns. */
export function expectedOrders({ rows, columns, matrix }: Contest, expects: Expectation): number[] {
  if (expects === 'anything') return shares(columns.map(() => 1));
  const [own, his] = equilibrium(matrix, ITERATIONS);
  if (expects === 'habits') return withHabits(columns, his);
  const reply = leaning(against(reversed(matrix), withHabits(rows, own)), expects);
  return withHabits(columns, reply).map((chance, place) => (chance + (reply[place] ?? 0)) / 2);
}
