import type { PerSide } from '../battle/state.ts';
import { FileError } from '../files/error.ts';
import { allSquares, type Board, canStandOn, hasFooting, terrainAt } from '../grid/board.ts';
import { distancesTo } from '../grid/distances.ts';
import { includes, type Square, same } from '../grid/square.ts';
import { boardOf, hasVacuum, objectivesOf } from './deploy.ts';
import { freeName } from './names.ts';
import type { Scenario, WrittenScenario, WrittenSide, WrittenSoldier } from './schema.ts';
import { type TroopId, troop } from './troops.ts';
import { readUnmanned } from './unmanned.ts';

const DEFAULT_SQUAD: readonly TroopId[] = ['leader', 'rifleman', 'medic', 'technician'];

/** A map with fewer squares than this for each pair of soldiers gets smaller squads. */
const SQUARES_A_PAIR = 6;

/** The free squares of the first kind that there are enough of, from the best to start on. */
function standingRoom(
  scenario: Scenario,
  board: Board,
  among: readonly Square[],
  least: number,
): Square[] {
  const goals = objectivesOf(scenario).flatMap(({ squares }) => squares);
  const free = among.filter((at) => canStandOn(board, at));
  const deck = free.filter((at) => terrainAt(board, at) !== 'space');
  const firm = deck.filter((at) => hasFooting(board, at));
  const kinds = [
    firm.filter((at) => !includes(goals, at)),
    firm,
    free.filter((at) => hasFooting(board, at)),
    deck,
  ];
  return kinds.find(({ length }) => length >= least) ?? [];
}

function largestArea(board: Board, squares: readonly Square[]): readonly Square[] {
  let largest: readonly Square[] = [];
  for (let rest = squares; rest.length > largest.length; ) {
    const far = distancesTo(board, rest.slice(0, 1));
    const area = rest.filter((at) => Number.isFinite(far(at)));
    if (area.length > largest.length) largest = area;
    rest = rest.filter((at) => !Number.isFinite(far(at)));
  }
  return largest.length > 1 ? largest : squares;
}

/** The squares in a huddle, starting with the one farthest from some others. */
function farEnd(board: Board, squares: readonly Square[], from: readonly Square[]): Square[] {
  const nearestFirst = (goals: readonly Square[]): Square[] => {
    const far = distancesTo(board, goals);
    return squares.toSorted((a, b) => far(a) - far(b) || 0);
  };
  return nearestFirst(nearestFirst(from).slice(-1));
}

/** Adds two equal squads: within `starts` where given, and else at far ends of the map. */
export function withDefaultSquads(
  written: Omit<WrittenScenario, 'sides'>,
  starts: PerSide<readonly Square[] | undefined> = [undefined, undefined],
): WrittenScenario {
  const scenario = readUnmanned(written);
  const board = boardOf(scenario);
  const area = largestArea(board, standingRoom(scenario, board, allSquares(board), 2));
  const given = starts.map((squares) =>
    squares?.length ? standingRoom(scenario, board, squares, 1) : undefined,
  );
  const first = given[0] ?? farEnd(board, area, given[1] ?? area.slice(-1));
  const choices = [first, given[1] ?? farEnd(board, area, first.slice(0, 1))] as const;
  const most = Math.max(1, Math.floor(area.length / SQUARES_A_PAIR));
  const airtight = hasVacuum(scenario);
  const squads: PerSide<WrittenSoldier[]> = [[], []];
  for (const id of DEFAULT_SQUAD.slice(0, most)) {
    const placed = squads.flat();
    const taken = placed.map(({ at }) => at);
    const [ours, theirs] = choices.map((squares) => squares.filter((at) => !includes(taken, at)));
    const [one, other] = distinctPair(ours ?? [], theirs ?? []);
    if (!one || !other) break;
    const names = placed.map(({ name }) => name);
    squads[0].push(troop(id, freeName(names), one, airtight));
    squads[1].push(troop(id, freeName([...names, freeName(names)]), other, airtight));
  }
  if (squads[0].length === 0) throw new FileError('the map has no room for a soldier of each side');
  const side = (name: string, enemy: string, soldiers: WrittenSoldier[]): WrittenSide => ({
    name: `${name} squad`,
    orders: `Rout the ${enemy} squad${scenario.objectives.length > 0 ? ', or win by an objective' : ''}.`,
    soldiers,
  });
  return {
    ...written,
    sides: [side('Blue', 'orange', squads[0]), side('Orange', 'blue', squads[1])],
  };
}

/** The first square of each list that leaves the other list a different one. */
function distinctPair(ours: readonly Square[], theirs: readonly Square[]): (Square | undefined)[] {
  const one = ours.find((at) => theirs.some((each) => !same(each, at)));
  return [one, one && theirs.find((each) => !same(each, one))];
}
