import type { Purpose, Situation } from '../../battle/action.ts';
import { isOpen } from '../../battle/check.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { enemiesOf, revised, type Soldier, squadOf } from '../../battle/state.ts';
import { summaryOf } from '../../battle/summary.ts';
import type { View } from '../../battle/view.ts';
import { distancesTo } from '../../grid/distances.ts';
import { distance, includes, type Square } from '../../grid/square.ts';
import type { Suspicion } from '../explanation.ts';
import type { Contact } from '../normal/reading.ts';
import { leading } from '../ranking.ts';
import { bestFiringSquare, firingRange } from '../threats.ts';
import { actsAfter } from '../turn-order.ts';
import type { Belief } from './beliefs.ts';
import { descent } from './descent.ts';

/** An enemy in sight, or one of the places where one out of sight may be. */
export interface Foe extends Contact {
  readonly source: 'seen' | Belief['source'];
  /** He has yet to act this round. */
  readonly isDue: boolean;
  /** He is up and has not fired, so he is aiming or holding an angle. */
  readonly isPoised: boolean;
  /** He is pinned too deeply for one rally to be likely to free him. */
  readonly isCowed: boolean;
  readonly hasBlast: boolean;
  readonly hasCone: boolean;
}

/** With less strength than this, a soldier is apt to collapse by himself. */
export const CRIPPLED = 0.4;

const MOST_SEEN = 10;
const MOST_SUSPECTS = 6;
/** The most that a way round may multiply a range by: there may be a line where there is no way. */
const DETOUR = 3;
const PLACES_FOR_LOST = 2;
const PLACES_FOR_UNMET = 4;
/** A suspect's square is itself a guess, so a few of his moves stand for them all. */
const MOVES_OF_A_SUSPECT = 8;

/** A few squares that stand for a spread, from its near edge to its far one. */
function sample(
  spread: readonly Suspicion[],
  count: number,
  far: (each: Suspicion) => number,
): Suspicion[] {
  const byRange: Suspicion[][] = [];
  let total = 0;
  for (const each of spread) {
    const range = Math.round(far(each));
    byRange[range] ??= [];
    byRange[range].push(each);
    total += each.chance;
  }
  const share = total / count;
  const picks: Suspicion[] = [];
  let passed = 0;
  for (const { at, chance } of byRange.flat()) {
    passed += chance;
    while (passed > (picks.length + 0.4) * share && picks.length < count)
      picks.push({ at, chance: share });
  }
  return picks;
}

type Sighting = Pick<Foe, 'enemy' | 'certainty' | 'source'>;

function suspectsOf({ view, soldier }: Situation, beliefs: readonly Belief[]): Sighting[] {
  if (beliefs.length === 0) return [];
  const onFoot = distancesTo(view.board, [soldier.at]);
  const far = (at: Square): number => Math.min(onFoot(at), DETOUR * distance(at, soldier.at));
  const all = beliefs.flatMap(({ enemy, source, stays, spread }): Sighting[] => [
    ...(stays > 0 ? [{ enemy, source, certainty: stays }] : []),
    ...sample(spread, source === 'lost' ? PLACES_FOR_LOST : PLACES_FOR_UNMET, ({ at }) =>
      far(at),
    ).map(({ at, chance }) => ({
      enemy: revised(enemy, { at, pinned: false }),
      source,
      certainty: Math.min(1, chance),
    })),
  ]);
  return leading(
    all,
    MOST_SUSPECTS,
    ({ enemy, certainty }) => certainty / (6 + distance(enemy.at, soldier.at)),
  );
}

/** A spread of the squares that a suspect could move to, and those on his way here. */
function likelyMoves(ruleset: Ruleset, { view, soldier }: Situation, enemy: Soldier): Square[] {
  const range = firingRange(ruleset, view, enemy);
  const stride = Math.ceil(range.length / MOVES_OF_A_SUSPECT);
  const { movePoints } = ruleset.freshTurn(enemy);
  const wayHere = descent(view.board, enemy.at, distancesTo(view.board, [soldier.at]), movePoints);
  return range.filter(
    (at, place) => (range.length - 1 - place) % stride === 0 || includes(wayHere, at),
  );
}

/** Whether a soldier could act to some purpose on a fresh turn. */
export function isArmedFor(
  ruleset: Ruleset,
  view: View,
  soldier: Soldier,
  purpose: Purpose,
): boolean {
  const his = { view, soldier, turn: { soldier: soldier.id, ...ruleset.freshTurn(soldier) } };
  return ruleset.actions.some((action) => action.purpose === purpose && isOpen(action, his));
}

/** Those who may fire on him before his next turn. */
export function foesOf(ruleset: Ruleset, situation: Situation, beliefs: readonly Belief[]): Foe[] {
  const { view, soldier } = situation;
  const friends = squadOf(view, soldier.side).filter(({ id }) => id !== soldier.id);
  const seen = leading(
    enemiesOf(view, soldier.side),
    MOST_SEEN,
    ({ at }) => -distance(at, soldier.at),
  );
  const sightings = [
    ...seen.map((enemy): Sighting => ({ enemy, source: 'seen', certainty: 1 })),
    ...suspectsOf(situation, beliefs),
  ];
  return sightings.map(({ enemy, source, certainty }): Foe => {
    const { strength, stance, suppression } = summaryOf(ruleset, enemy);
    const options =
      source === 'seen'
        ? firingRange(ruleset, view, enemy)
        : likelyMoves(ruleset, situation, enemy);
    const harmTo = (friend: Soldier): number => {
      const direct = ruleset.threat(view, enemy, friend).harm;
      const at = source === 'seen' && bestFiringSquare(view.board, options, friend);
      return at
        ? Math.max(direct, ruleset.threat(view, revised(enemy, { at }), friend).harm)
        : direct;
    };
    const isDue = actsAfter(view, enemy.id, soldier.id);
    const isCurrent =
      source === 'seen' || (view.markers.includes(enemy) && view.absences[enemy.id] === 0);
    const isSure = source !== 'unmet' && ruleset.rerollsOrder;
    return {
      enemy,
      source,
      certainty,
      strength,
      options,
      isDue,
      charges: [],
      // With a new order each round, he is as likely as not to come first in the next.
      tempo: isSure ? (isDue ? 1.25 : 0.6) : 1,
      distraction: Math.max(0, ...friends.map(harmTo)),
      isPoised: isCurrent && stance === 'exposed' && !enemy.flashed,
      isCowed: suppression > 1,
      hasBlast: isArmedFor(ruleset, view, enemy, 'blast'),
      hasCone: isArmedFor(ruleset, view, enemy, 'cone'),
    };
  });
}
