import { counted } from '../../words/amounts.ts';
import { hasWon, outcomeOf, type Past } from '../mission.ts';

/** The wins before the finale that earn the crew its bond, without which there is no victory. */
export const WINS_FOR_BOND = 5;
export const CONTRACTS_BEFORE_FINALE = 8;

/** The finale, and the last chance that follows if it is not won. */
const DECIDERS = ['wellhead', 'last-call'];

export function winsOf(past: Past): number {
  return past.filter(({ mission, outcome }) => outcome === 'won' && !DECIDERS.includes(mission))
    .length;
}

export function isBonded(past: Past): boolean {
  return winsOf(past) >= WINS_FOR_BOND;
}

export function hasBeatenOrde(past: Past): boolean {
  return DECIDERS.some((mission) => hasWon(past, mission));
}

/** The first choice: the Bank's evictions, and not the cutters' side of them. */
export function hasServedBank(past: Past): boolean {
  return outcomeOf(past, 'hard-water') !== undefined;
}

/** The second choice: to say what the Reserve weighs, and not to help refill it. */
export function hasSpoken(past: Past): boolean {
  return outcomeOf(past, 'open-books') !== undefined;
}

/** The sentence that ends every briefing. */
export function standing(past: Past): string {
  const wins = winsOf(past);
  const left = Math.max(0, CONTRACTS_BEFORE_FINALE - past.length);
  if (isBonded(past)) return `With ${wins} contracts won, your bond is safe.`;
  if (wins + left < WINS_FOR_BOND) return `With ${wins} won, your bond is out of reach.`;
  return `Your bond needs ${WINS_FOR_BOND} wins: you have ${wins}, with ${counted(left, 'chance')} left.`;
}
