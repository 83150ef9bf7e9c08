import type { Situation } from '../../battle/action.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import type { Soldier } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { type Board, indexOf } from '../../grid/board.ts';
import type { Looker } from '../../grid/sight.ts';
import { distance, type Square, same } from '../../grid/square.ts';
import { sum, sumOf } from '../../numbers/sum.ts';
import type { Suspicion } from '../explanation.ts';
import { standIn, unmetEnemies } from '../normal/guesses.ts';
import { leading } from '../ranking.ts';
import CUES from './cues.json' with { type: 'json' };
import { type Tell, type Whereabouts, whereaboutsOfLost, whereaboutsOfUnmet } from './cues.ts';
import { hideoutsOf, sightOf } from './memory.ts';

/** Where a lost enemy may be, or all those never yet seen. */
export interface Belief {
  /** As he was last seen, or a stand-in. */
  readonly enemy: Soldier;
  readonly source: 'lost' | 'unmet';
  /** The chance that he is still on his marker. */
  readonly stays: number;
  /** Everywhere else. The chances and `stays` add up to the number of enemies. */
  readonly spread: readonly Suspicion[];
}

const MOST_REMEMBERED = 6;

/** Shares out some enemies among the places where they could be. */
function spreadOver({ places, read }: Whereabouts, count: number): Suspicion[] {
  let evidence = 0;
  const tell: Tell = (cue, amount) => {
    evidence += CUES[cue] * amount;
  };
  const odds = places.map((place) => {
    evidence = 0;
    read(place, tell);
    return Math.exp(evidence);
  });
  const total = sum(odds);
  return places.map(({ at }, place) => ({ at, chance: (count * (odds[place] ?? 0)) / total }));
}

/** Where the enemies out of his side's sight may be. */
export function beliefsOf(ruleset: Ruleset, situation: Situation): Belief[] {
  const { view, soldier } = situation;
  const unmet = unmetEnemies(situation);
  if (unmet.length + view.markers.length === 0) return [];
  const hideouts = hideoutsOf(situation);
  const nearest = leading(view.markers, MOST_REMEMBERED, ({ at }) => -distance(at, soldier.at));
  const lost = nearest.map((enemy): Belief => {
    const all = spreadOver(whereaboutsOfLost(ruleset, situation, hideouts, enemy), 1);
    const stays = all.find(({ at }) => same(at, enemy.at))?.chance ?? 0;
    return { enemy, source: 'lost', stays, spread: all.filter(({ at }) => !same(at, enemy.at)) };
  });
  const [first] = unmet;
  if (!first) return lost;
  const spread = spreadOver(whereaboutsOfUnmet(ruleset, situation, hideouts), unmet.length);
  const enemy = standIn(ruleset, situation, first, soldier.at);
  return [...lost, { enemy, source: 'unmet', stays: 0, spread }];
}

/** The number of unseen enemies to expect on each square, by its place on the board. */
export function densityOf({ board }: View, beliefs: readonly Belief[]): Float32Array {
  const density = new Float32Array(board.terrain.length);
  const add = (at: Square, chance: number): void => {
    const index = indexOf(board, at);
    density[index] = (density[index] ?? 0) + chance;
  };
  for (const { enemy, stays, spread } of beliefs) {
    add(enemy.at, stays);
    for (const { at, chance } of spread) add(at, chance);
  }
  return density;
}

/** The number of unseen enemies to expect on the squares that a looker would see. */
export function expectedInSight(density: Float32Array, board: Board, looker: Looker): number {
  return sumOf(sightOf(board, looker), (index) => density[index] ?? 0);
}
