import type { Situation } from '../../battle/action.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { otherSide, type Soldier } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { isSeenBy, lookouts } from '../../battle/witness.ts';
import { indexOf } from '../../grid/board.ts';
import { type Distances, distancesTo } from '../../grid/distances.ts';
import { distance, type Square } from '../../grid/square.ts';
import { leading, postsOf } from '../choices.ts';
import type { Suspicion } from '../explanation.ts';
import { standIn, unmetEnemies } from '../normal/guesses.ts';
import { type Hideout, hideoutsOf } from './memory.ts';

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

/** The chance that a soldier out of sight keeps his square for a turn, and if he was pinned. */
const KEEPS_STILL = 0.4;
const KEEPS_STILL_PINNED = 0.7;
/** The move points that a squad makes good in a round. */
const PACE = 4;
/** In move points: how far from the expected a square is half as likely. */
const VAGUENESS = 5;
/** The likelihood of a square that no route joins to the rest. */
const CUT_OFF = 0.001;
const MOST_REMEMBERED = 6;

function normalised(
  hideouts: readonly Hideout[],
  total: number,
  likelihood: (at: Square) => number,
): Suspicion[] {
  const spread: { at: Square; chance: number }[] = [];
  let sum = 0;
  for (const { at, appeal } of hideouts) {
    const chance = appeal * likelihood(at);
    if (!(chance > 0)) continue;
    spread.push({ at, chance });
    sum += chance;
  }
  for (const each of spread) each.chance *= total / sum;
  return spread;
}

/** Falls from 1 as a distance departs from what was expected, but never to nothing. */
function near(points: number, expected: number): number {
  return 1 / (1 + ((points - expected) / VAGUENESS) ** 2) || CUT_OFF;
}

function postsIn(view: View): Square[] {
  return view.mission.objectives.flatMap((objective) => postsOf(view.board, objective));
}

function beliefIn(
  ruleset: Ruleset,
  { view, soldier }: Situation,
  hideouts: readonly Hideout[],
  marker: Soldier,
): Belief {
  const { board } = view;
  const hasLeft = isSeenBy(board, lookouts(view, soldier.side), { ...marker, flashed: false });
  const turns = Math.max(view.absences[marker.id] ?? 0, hasLeft ? 1 : 0);
  const stays = hasLeft ? 0 : (marker.pinned ? KEEPS_STILL_PINNED : KEEPS_STILL) ** turns;
  if (stays === 1) return { enemy: marker, source: 'lost', stays, spread: [] };
  const { movePoints, actions } = ruleset.freshTurn(marker);
  // Recoil may have taken him a square further.
  const range = turns * movePoints * actions + 1;
  const fromMarker = distancesTo(board, [marker.at]);
  const posts = postsIn(view);
  const fromGoal = distancesTo(board, posts.length > 0 ? posts : [marker.at]);
  const expected = Math.max(0, fromGoal(marker.at) - (turns * PACE) / 2);
  const spread = normalised(hideouts, 1 - stays, (at) =>
    fromMarker(at) > range ? 0 : near(fromGoal(at), expected) * (1.5 - fromMarker(at) / range),
  );
  return { enemy: marker, source: 'lost', stays, spread };
}

/** How likely a square is for enemies never seen: they began far from his side, and have a goal. */
function likelihoodOfUnmet(
  { view, soldier }: Situation,
  hideouts: readonly Hideout[],
): (at: Square) => number {
  const { board, mission, round } = view;
  const fromHome = distancesTo(board, view.deployment);
  const farthest = (far: Distances): number =>
    hideouts.reduce(
      (most, { at }) => (Number.isFinite(far(at)) ? Math.max(most, far(at)) : most),
      0,
    );
  const advanced = (start: number): number => Math.max(0, start - PACE * (round - 0.5));
  const [objective] = mission.objectives;
  const isOurs = objective?.sides.includes(soldier.side) ?? true;
  const isTheirs = objective?.sides.includes(otherSide(soldier.side)) ?? true;
  const posts = postsIn(view);
  if (posts.length === 0) {
    const start = 0.8 * farthest(fromHome);
    return (at) => near(fromHome(at) / 2, (isOurs ? advanced(start) : start) / 2);
  }
  const fromGoal = distancesTo(board, posts);
  if (!isOurs) {
    const expected = advanced(0.8 * farthest(fromGoal));
    return (at) => near(fromGoal(at), expected);
  }
  const march = Math.min(...view.deployment.map(fromGoal));
  const expected = isTheirs ? advanced(march) : 2;
  return (at) => near(fromGoal(at), expected) * near((fromHome(at) - fromGoal(at)) / 2, march / 2);
}

/** Where the enemies out of his side's sight may be. */
export function beliefsOf(ruleset: Ruleset, situation: Situation): Belief[] {
  const { view, soldier } = situation;
  const unmet = unmetEnemies(situation);
  if (unmet.length + view.markers.length === 0) return [];
  const hideouts = hideoutsOf(situation);
  const lost = leading(view.markers, MOST_REMEMBERED, ({ at }) => -distance(at, soldier.at)).map(
    (marker) => beliefIn(ruleset, situation, hideouts, marker),
  );
  const [first] = unmet;
  if (!first) return lost;
  const spread = normalised(hideouts, unmet.length, likelihoodOfUnmet(situation, hideouts));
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
