import type { Situation } from '../../battle/action.ts';
import type { Objective } from '../../battle/mission.ts';
import { holderOf, isWayOutFor } from '../../battle/objectives.ts';
import { infantryOf, isLost, isVehicle, otherSide, type Side } from '../../battle/state.ts';
import { pendingSwitches } from '../../battle/switches.ts';
import { isChoking, needsAir } from '../../battle/vacuum.ts';
import { knownEnemies, type View } from '../../battle/view.ts';
import { allSquares, canEnter, hasAir } from '../../grid/board.ts';
import { type Distances, distancesTo } from '../../grid/distances.ts';
import { includes, type Square } from '../../grid/square.ts';
import { postsOf } from '../posts.ts';
import { bestOf } from '../ranking.ts';
import { hidingPlaces } from './guesses.ts';
import { urgencyOf } from './urgency.ts';
import { WEIGHTS } from './weights.ts';

/** Where a soldier is trying to get to, and how badly. */
export interface Errand {
  worthOf(square: Square): number;
  /** The move points that it lies from a square. */
  readonly far: Distances;
  /** The squares from which it is done, when it is his side's to do. */
  readonly posts: readonly Square[];
  readonly aim: Objective | 'hunt' | 'air' | 'last';
}

/** Farther than any map, for a square with no way to the goal. */
const NO_WAY = 400;

/** How near a side is to winning, from its share of what it needs. The last step counts most. */
function nearnessOf(share: number): number {
  return share / Math.max(1 - share, 0.1);
}

function towardObjective(situation: Situation, objective: Objective): Errand {
  const { view, soldier } = situation;
  const posts = postsOf(view.board, objective);
  const far = distancesTo(view.board, posts, needsAir(soldier));
  const shareOf = (side: Side): number =>
    (view.progress[view.mission.objectives.indexOf(objective)]?.[side] ?? 0) / objective.needed;
  const enemy = otherSide(soldier.side);
  const theirs = shareOf(enemy);
  const isOurs = objective.sides.includes(soldier.side);
  const alarm = nearnessOf(theirs) + (holderOf(view, objective) === enemy ? 0.5 : 0);
  const urgency =
    (isOurs ? urgencyOf(situation, far(soldier.at)) : 1) +
    (objective.sides.includes(enemy) ? 0 : WEIGHTS.assault) +
    WEIGHTS.alarm * alarm +
    WEIGHTS.scent * nearnessOf(shareOf(soldier.side));
  const friendsThere = infantryOf(view, soldier.side).filter(
    ({ id, at, pinned }) => id !== soldier.id && !pinned && includes(posts, at),
  );
  const isWanted =
    !isVehicle(soldier) &&
    (objective.kind === 'hold' || (isOurs && objective.kind === 'console')) &&
    friendsThere.length < 2;
  const holding = isWanted ? WEIGHTS.holding / (1 + 2 * friendsThere.length) : 0;
  const prize = isWayOutFor(objective, soldier) ? WEIGHTS.leaving : holding;
  const slack = isOurs
    ? 2 * (isVehicle(soldier) ? 1 : friendsThere.length)
    : WEIGHTS.leash * (1 - theirs);
  return {
    far,
    aim: objective,
    posts: isOurs ? posts : [],
    worthOf: (square) =>
      urgency *
      (far(square) === 0
        ? prize
        : -WEIGHTS.pull * Math.max(0, Math.min(NO_WAY, far(square)) - slack)),
  };
}

/** Known enemies, or else some ground that his side cannot see. */
function quarryOf(situation: Situation): Square[] {
  const { view, soldier } = situation;
  const { board } = view;
  const unseen = (): Square[] => {
    const anywhere = hidingPlaces(situation);
    // Where some of the map has air, that is where people wait.
    const breathable = anywhere.filter((at) => hasAir(board, at));
    const hidden = breathable.length > 0 ? breathable : anywhere;
    // Each keeps to one square for some rounds, since he remembers nothing of where he has been.
    const pick =
      hidden[
        (soldier.id * 7919 + Math.floor(view.round / 4) * 104_729) % Math.max(1, hidden.length)
      ];
    return pick ? [pick] : [];
  };
  const known = knownEnemies(view, soldier.side).map(({ at }) => at);
  return known.length > 0 ? known : unseen();
}

function hunt(situation: Situation, quarry: readonly Square[]): Errand {
  const { view, soldier } = situation;
  const far = distancesTo(view.board, quarry, needsAir(soldier));
  const urgency = urgencyOf(situation, far(soldier.at));
  return {
    far,
    aim: 'hunt',
    posts: [],
    worthOf: (square) => -urgency * WEIGHTS.pull * Math.min(NO_WAY, far(square)),
  };
}

/** The squares whose air is due to go by the end of next round. */
function aboutToVent(view: View): Square[] {
  return pendingSwitches(view)
    .filter(({ change, round }) => change.air === false && (round ?? Infinity) <= view.round + 1)
    .flatMap(({ squares }) => squares);
}

/** With no suit, he makes for air that will last, or failing that for any air. */
function towardAir({ view }: Situation): Errand {
  const { board } = view;
  const venting = aboutToVent(view);
  const air = allSquares(board).filter((at) => hasAir(board, at) && canEnter(board, at));
  const lasting = air.filter((at) => !includes(venting, at));
  const far = distancesTo(board, lasting.length > 0 ? lasting : air);
  return {
    far,
    aim: 'air',
    posts: [],
    worthOf: (square) => -5 * WEIGHTS.pull * Math.min(NO_WAY, far(square)),
  };
}

/** When lasting is enough, any square will do that is safe. */
const STAND_FAST: Errand = { far: () => 0, aim: 'last', posts: [], worthOf: () => 0 };

/** Too few are left to win by an exit, so leaving by it would only give the battle away. */
function isHopeless({ view, soldier }: Situation, objective: Objective): boolean {
  if (objective.kind !== 'exit' || !objective.sides.includes(soldier.side)) return false;
  const able = view.soldiers.filter(
    (each) => each.side === soldier.side && !isVehicle(each) && !isLost(each),
  );
  return able.length < objective.needed;
}

/** `quarry` says where to hunt, for a side that has nothing else to do. */
export function errandOf(
  situation: Situation,
  quarry = (): Square[] => quarryOf(situation),
): Errand {
  const { view, soldier } = situation;
  if (needsAir(soldier) && isChoking(view.board, soldier)) return towardAir(situation);
  const { objectives } = view.mission;
  const places = objectives.filter(
    (each) => each.squares.length > 0 && !isHopeless(situation, each),
  );
  const nearest = bestOf(places, (objective) => {
    const far = distancesTo(view.board, postsOf(view.board, objective))(soldier.at);
    return (objective.sides.includes(soldier.side) ? NO_WAY : 0) - far;
  });
  if (nearest) return towardObjective(situation, nearest);
  const mayWait = objectives.some(
    ({ kind, sides }) => kind === 'survive' && sides.includes(soldier.side),
  );
  if (!mayWait) return hunt(situation, quarry());
  return needsAir(soldier) && aboutToVent(view).length > 0 ? towardAir(situation) : STAND_FAST;
}
