import type { Situation } from '../../battle/action.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { isSeenBy, lookouts } from '../../battle/seeing.ts';
import { otherSide, type Soldier, squadOf } from '../../battle/state.ts';
import { knownEnemies } from '../../battle/view.ts';
import { hasFooting } from '../../grid/board.ts';
import { isBesideCover } from '../../grid/cover.ts';
import { type Distances, distancesTo } from '../../grid/distances.ts';
import { type Square, same } from '../../grid/square.ts';
import { unmetEnemies } from '../normal/guesses.ts';
import { postsOf } from '../posts.ts';
import { bestOf } from '../ranking.ts';
import { actsAfter } from '../turn-order.ts';
import { one } from './appraisal.ts';
import type CUES from './cues.json';
import { type Hideout, standingRoomOf } from './memory.ts';

/** A sign of where an unseen enemy is. Each multiplies a square's odds, by a fitted weight. */
type Cue = keyof typeof CUES;

export type Tell = (cue: Cue, amount: number) => void;

/** The squares where an enemy could be, and the cues at each. */
export interface Whereabouts {
  readonly places: readonly Hideout[];
  read(place: Hideout, tell: Tell): void;
}

/** In move points: beyond this nothing is nearer or further, and a square with no way to it is here. */
const REMOTE = 60;
/** The share of its full pace that a squad keeps when it takes care. */
const CAREFUL = 0.6;
const ROUNDS_TRUSTED = 5;

function tens(points: number): number {
  return Math.min(points, REMOTE) / 10;
}

function nearness(points: number): number {
  return Math.exp(-points / 5);
}

/** What the mission says of the enemy. */
interface Outlook {
  readonly fromGoal: Distances;
  readonly fromSquad: Distances;
  readonly hasPosts: boolean;
  readonly isTheirs: boolean;
  readonly isOurs: boolean;
}

function outlookOf({ view, soldier }: Situation): Outlook {
  const { board, mission } = view;
  const posts = mission.objectives.flatMap((objective) => postsOf(board, objective));
  const competes = (side: Soldier['side']): boolean =>
    posts.length > 0
      ? mission.objectives.some(({ sides }) => sides.includes(side))
      : !mission.objectives.some(({ sides }) => sides.includes(side));
  const squad = squadOf(view, soldier.side).map(({ at }) => at);
  return {
    fromGoal: distancesTo(board, posts.length > 0 ? posts : view.deployment),
    fromSquad: distancesTo(board, squad),
    hasPosts: posts.length > 0,
    isOurs: competes(soldier.side),
    isTheirs: competes(otherSide(soldier.side)),
  };
}

/** Where the enemy likely came in: far from his own side, and as far from a shared goal as it did. */
function entranceOf(
  { view }: Situation,
  { fromGoal, hasPosts, isOurs, isTheirs }: Outlook,
  hideouts: readonly Hideout[],
): Square[] {
  const fromHome = distancesTo(view.board, view.deployment);
  const march = Math.min(...view.deployment.map(fromGoal));
  // In a hunt the guess moves on once it has been looked at.
  const unsearched = hasPosts ? [] : hideouts.filter(({ staleness }) => staleness === 1);
  const best = bestOf<{ readonly at: Square }>(
    unsearched.length > 0 ? unsearched : standingRoomOf(view.board),
    ({ at }) => {
      if (!Number.isFinite(fromHome(at)) || !hasFooting(view.board, at))
        return Number.NEGATIVE_INFINITY;
      if (!hasPosts || !isOurs) return fromHome(at);
      return isTheirs ? fromHome(at) - 2 * Math.abs(fromGoal(at) - march) : -fromGoal(at);
    },
  );
  return best ? [best.at] : [];
}

/** For the enemies whom his side has never seen. */
export function whereaboutsOfUnmet(
  ruleset: Ruleset,
  situation: Situation,
  hideouts: readonly Hideout[],
): Whereabouts {
  const { view, soldier } = situation;
  const { board } = view;
  const outlook = outlookOf(situation);
  const { fromGoal, fromSquad, isTheirs, hasPosts } = outlook;
  const entrance = entranceOf(situation, outlook, hideouts);
  const fromEntrance = distancesTo(board, entrance);
  const journey = Math.min(REMOTE, ...entrance.map(fromGoal));
  const known = knownEnemies(view, soldier.side).map(({ at }) => at);
  const fromKnown = distancesTo(board, known);
  const { movePoints, actions } = ruleset.freshTurn(soldier);
  const unmet = unmetEnemies(situation);
  const due = unmet.filter(({ id }) => actsAfter(view, id, soldier.id)).length;
  const quick = (view.round - due / (unmet.length || 1)) * movePoints * actions;
  // The longer they go unfound, the less the first guess is worth, so a search widens.
  const trust = Math.min(1, ROUNDS_TRUSTED / view.round);
  return {
    places: hideouts,
    read({ at, staleness }, tell) {
      tell('unmetInCover', one(isBesideCover(board, at)));
      tell('unmetAfloat', one(!hasFooting(board, at)));
      tell('unmetWhereSearched', 1 - staleness);
      tell('unmetNearSquad', nearness(fromSquad(at)));
      tell('unmetCutOff', one(!Number.isFinite(fromSquad(at))));
      if (known.length > 0) {
        tell('unmetNearKnown', nearness(fromKnown(at)));
        tell('unmetFromKnown', tens(fromKnown(at)));
      }
      const come = Math.min(REMOTE, fromEntrance(at));
      if (!isTheirs) {
        tell(hasPosts ? 'guardFromPost' : 'hiderFromEntrance', trust * tens(come));
        tell(hasPosts ? 'guardNearPost' : 'hiderNearEntrance', trust * nearness(come));
        return;
      }
      const left = Math.min(REMOTE, fromGoal(at));
      tell('marchDetour', tens(come + left - journey));
      tell('marchTooQuick', tens(Math.max(0, come - quick)));
      tell('marchOffQuick', tens(Math.abs(left - Math.max(0, journey - quick))));
      tell('marchOffSlow', tens(Math.abs(left - Math.max(0, journey - CAREFUL * quick))));
      tell('marchLeft', tens(left));
    },
  };
}

/** For an enemy who has been lost. His marker comes first, if he could still be on it. */
export function whereaboutsOfLost(
  ruleset: Ruleset,
  situation: Situation,
  hideouts: readonly Hideout[],
  marker: Soldier,
): Whereabouts {
  const { view, soldier } = situation;
  const { board } = view;
  const { fromGoal, fromSquad, isTheirs } = outlookOf(situation);
  const hasLeft = isSeenBy(board, lookouts(view, soldier.side), { ...marker, flashed: false });
  const turns = Math.max(view.absences[marker.id] ?? 0, one(hasLeft));
  const { movePoints, actions } = ruleset.freshTurn(marker);
  // Recoil may have taken him a square further.
  const range = turns && turns * movePoints * actions + 1;
  const fromMarker = distancesTo(board, [marker.at]);
  const inRange = hideouts.filter(({ at }) => fromMarker(at) <= range && !same(at, marker.at));
  return {
    places: hasLeft ? inRange : [{ at: marker.at, staleness: 1 }, ...inRange],
    read({ at, staleness }, tell) {
      if (same(at, marker.at)) {
        tell('stays', 1);
        tell('staysLong', Math.log(Math.max(1, turns)));
        tell('staysPinned', one(marker.pinned));
        tell('staysAfterFiring', one(marker.flashed));
        tell('staysOnGuard', one(!isTheirs));
      }
      tell('lostInCover', one(isBesideCover(board, at)));
      tell('lostAfloat', one(!hasFooting(board, at)));
      tell('lostWhereSearched', 1 - staleness);
      tell('lostNearSquad', nearness(fromSquad(at)));
      tell('lostFromSquad', tens(fromSquad(at)));
      tell('lostNearMarker', nearness(2 * fromMarker(at)));
      tell('lostFarGone', Math.min(1, fromMarker(at) / (range || 1)));
      tell(isTheirs ? 'lostFromGoal' : 'lostFromPost', tens(fromGoal(at)));
    },
  };
}
