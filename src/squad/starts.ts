import { otherSide, type Side } from '../battle/state.ts';
import { FileError } from '../files/error.ts';
import {
  allSquares,
  type Board,
  canStandOn,
  hasAir,
  hasFooting,
  terrainAt,
} from '../grid/board.ts';
import { distancesTo } from '../grid/distances.ts';
import { sightLine } from '../grid/sight.ts';
import { includes, type Square } from '../grid/square.ts';
import { ARMOUR } from '../roster/armour.ts';
import type { Character } from '../roster/character.ts';
import { boardOf, objectivesOf } from '../scenario/deploy.ts';
import type { Scenario } from '../scenario/schema.ts';

/** Only so many squares for each soldier are weighed, the nearest, so that nobody starts far off. */
const SQUARES_A_SOLDIER = 8;

/** What each flaw of a square counts for, in move points from the scenario's own starts. */
const FLAWS = {
  airless: 1000,
  onObjective: 200,
  floating: 100,
  outside: 40,
  seen: 20,
  headStart: 3,
};

/** A side as it is before it is replaced. */
export interface Vacancy {
  readonly side: Side;
  /** Where those who are replaced stood. */
  readonly starts: readonly Square[];
  /** The squares of those who stay, on either side, and of every vehicle. */
  readonly taken: readonly Square[];
}

/** How poor a start each square is. The scenario's own are as its author meant them. */
function judge(
  scenario: Scenario,
  board: Board,
  { side, starts }: Vacancy,
): (at: Square) => number {
  const { soldiers, vehicles } = scenario.sides[otherSide(side)];
  const enemies = [...soldiers, ...vehicles].map(({ at }) => at);
  const goals = objectivesOf(scenario).flatMap(({ squares }) => squares);
  const far = distancesTo(board, starts);
  const toAction = distancesTo(board, [...enemies, ...goals]);
  const front = Math.min(...starts.map(toAction));
  const isSeen = (at: Square): boolean =>
    enemies.some((enemy) => sightLine(board, { at: enemy, pinned: false }, { at, pinned: false }));
  return (at) =>
    includes(starts, at)
      ? 0
      : far(at) +
        (includes(goals, at) ? FLAWS.onObjective : 0) +
        (hasFooting(board, at) ? 0 : FLAWS.floating) +
        (terrainAt(board, at) === 'space' ? FLAWS.outside : 0) +
        (isSeen(at) ? FLAWS.seen : 0) +
        (toAction(at) < front ? FLAWS.headStart : 0);
}

/** The free squares that can be walked to from the old starts: those first, and then the nearest. */
function roomAround(board: Board, { starts, taken }: Vacancy): Square[] {
  const far = distancesTo(board, starts);
  const others = allSquares(board)
    .filter((at) => canStandOn(board, at) && Number.isFinite(far(at)))
    .filter((at) => !includes(starts, at))
    .toSorted((a, b) => far(a) - far(b));
  return [...starts, ...others].filter((at) => !includes(taken, at));
}

/** Each soldier with the square that he starts on, in the order given. */
export function withStarts(
  scenario: Scenario,
  vacancy: Vacancy,
  soldiers: readonly Character[],
): { readonly character: Character; readonly at: Square }[] {
  const board = boardOf(scenario);
  const room = roomAround(board, vacancy).slice(0, SQUARES_A_SOLDIER * soldiers.length);
  const flawOf = judge(scenario, board, vacancy);
  const free = new Set(room.map((at) => ({ at, flaw: flawOf(at) })));
  const needsAir = ({ armour }: Character): boolean => !ARMOUR[armour].airtight;
  // Those with no suit choose first, since air may be scarce.
  return soldiers
    .map((character, place) => ({ character, place }))
    .toSorted((a, b) => Number(needsAir(b.character)) - Number(needsAir(a.character)))
    .map(({ character, place }) => {
      const cost = ({ at, flaw }: { at: Square; flaw: number }): number =>
        flaw + (needsAir(character) && !hasAir(board, at) ? FLAWS.airless : 0);
      const [best] = [...free].sort((a, b) => cost(a) - cost(b));
      if (!best)
        throw new FileError(
          `${scenario.name} has room for ${room.length} on that side, and the squad has ${soldiers.length}`,
        );
      free.delete(best);
      return { character, place, at: best.at };
    })
    .toSorted((a, b) => a.place - b.place);
}
