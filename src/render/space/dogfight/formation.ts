import type { Point } from '../../../grid/square.ts';
import {
  type Craft,
  craftIn,
  type Dogfight,
  isFlying,
  isStation,
} from '../../../space/dogfight/state.ts';
import { bearing } from '../../geometry.ts';

/** The fight is laid out on a field of this size, which is turned and scaled to fit the frame. */
export const FIELD: Point = { x: 14, y: 10 };

export interface Pose {
  readonly at: Point;
  readonly heading: number;
}

const HOME = 4.4;
const LANE = 2.35;
const GAP = 6;
const LONGEST_CHASE = 9.4;

/** How large a craft is drawn. */
export function sizeOf({ craft }: Dogfight): number {
  return craft.length > 2 ? 0.68 : 0.88;
}

/** The first side flies toward +x, and the second against it. */
function wayOf({ side }: Craft): number {
  return side === 0 ? 1 : -1;
}

function ownLane(view: Dogfight, craft: Craft): number {
  if (view.craft.length <= 2) return 0;
  return view.craft.find(({ side }) => side === craft.side) === craft ? -1 : 1;
}

function home(craft: Craft, lane: number): Pose {
  const way = wayOf(craft);
  const y = lane * LANE + way * (lane === 0 ? 0.9 : 0.25) - 0.3;
  return { at: { x: -way * HOME, y }, heading: way > 0 ? -0.12 : Math.PI - 0.12 };
}

/** A quarry, then those on his tail, then those on theirs. */
function ranksBehind(view: Dogfight, quarry: Craft): Craft[][] {
  const ranks = [[quarry]];
  for (const rank of ranks) {
    const hunters = view.craft.filter(
      (each) => each !== quarry && rank.some(({ id }) => id === each.tailing),
    );
    if (hunters.length > 0) ranks.push(hunters);
  }
  return ranks;
}

function layChase(
  poses: Map<number, Pose>,
  ranks: readonly Craft[][],
  quarry: Craft,
  lane: number,
): void {
  const way = isStation(quarry) ? 1 : wayOf(quarry);
  const gap = Math.min(GAP, LONGEST_CHASE / (ranks.length - 1));
  const front = isStation(quarry) ? HOME : (way * gap * (ranks.length - 1)) / 2;
  const middle = lane * LANE - 0.3;
  const fleeing = { at: { x: front, y: middle - 0.35 }, heading: way > 0 ? -0.22 : Math.PI + 0.22 };
  poses.set(quarry.id, isStation(quarry) ? home(quarry, lane) : fleeing);
  for (const [depth, rank] of ranks.entries())
    for (const [place, hunter] of depth > 0 ? rank.entries() : []) {
      const stagger = lane === 0 && depth % 2 === 1 ? 1.1 : 0.35;
      const abreast = rank.length > 1 ? place * 3.4 - 1.7 - lane * 1.1 : stagger;
      const at = { x: front - way * gap * depth, y: middle + abreast };
      poses.set(hunter.id, { at, heading: bearing(at, poses.get(hunter.tailing ?? -1)?.at ?? at) });
    }
}

/** Where every craft belongs, from who is on whose tail. */
export function formationOf(view: Dogfight): Pose[] {
  const poses = new Map<number, Pose>();
  const taken = new Set<number>();
  const station = view.craft.find(isStation);
  const hunted = view.craft.flatMap(({ tailing }) =>
    tailing === null ? [] : [craftIn(view, tailing)],
  );
  // A ring of hunters has no front, so it is led by one whose position is from the last round.
  const lead = (craft: Craft): number =>
    Number(craft.tailing !== null) + craft.holds.length - Number(isStation(craft));
  for (const quarry of hunted.sort((a, b) => lead(a) - lead(b))) {
    if (poses.has(quarry.id)) continue;
    const own = ownLane(view, quarry);
    const isBarred =
      taken.has(own) || (station && station !== quarry && ownLane(view, station) === own);
    const ranks = ranksBehind(view, quarry);
    const isAlone = !station && ranks.flat().length === view.craft.length;
    const lane = isBarred ? -own : own;
    taken.add(lane);
    layChase(poses, ranks, quarry, isAlone ? 0 : lane);
  }
  return view.craft.map((craft) => {
    const own = ownLane(view, craft);
    const free = home(craft, taken.has(own) && !isStation(craft) ? -own : own);
    const adrift = {
      at: { x: -wayOf(craft) * (HOME + Math.abs(own) * 1.4), y: own * 0.4 },
      heading: free.heading + 0.5,
    };
    return isFlying(craft) ? (poses.get(craft.id) ?? free) : adrift;
  });
}
