import type { Soldier } from '../../battle/state.ts';
import type { View, Viewer } from '../../battle/view.ts';
import { allSquares, type Board, terrainAt, withTerrain } from '../../grid/board.ts';

/** Enough for a replay to be stepped back and forth past a few doors. */
const BOARDS_KEPT = 8;

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** The older value if the two are equal, and else the newer with the older's equal parts in it. */
function reusing<Value>(older: Value | undefined, newer: Value): Value {
  if (!isObject(older) || !isObject(newer) || Array.isArray(older) !== Array.isArray(newer))
    return newer;
  const parts: Record<string, unknown> = newer;
  const keys = Object.keys(parts);
  let isEqual = keys.length === Object.keys(older).length;
  for (const key of keys) {
    if (parts[key] !== older[key]) parts[key] = reusing(older[key], parts[key]);
    isEqual &&= key in older && parts[key] === older[key];
  }
  return isEqual ? older : newer;
}

function areSame<Item>(some: readonly Item[], others: readonly Item[]): boolean {
  return some.length === others.length && some.every((item, place) => item === others[place]);
}

function differInTerrainAtMost(a: Board, b: Board): boolean {
  return (
    a.width === b.width &&
    areSame(a.gravity, b.gravity) &&
    areSame(a.air, b.air) &&
    areSame(a.light, b.light)
  );
}

/** Gives the very board that the AI supposed when it weighed opening that door. */
function withTerrainOf(from: Board, wanted: Board): Board {
  return allSquares(from)
    .filter((at) => terrainAt(from, at) !== terrainAt(wanted, at))
    .reduce((board, at) => withTerrain(board, at, terrainAt(wanted, at)), from);
}

/**
 * Makes the function that turns a copy of a view back into the objects that earlier copies had.
 * A message to a worker copies everything, and the engine's caches go by identity. The copy that
 * it is given is used up.
 */
export function createRecogniser(): (copy: View) => View {
  let boards: readonly Board[] = [];
  const soldiers = new Map<string, Soldier>();
  const rests = new Map<Viewer, Omit<View, 'board' | 'soldiers' | 'markers'>>();

  function knownBoard(copy: Board): Board {
    const kin = boards.filter((each) => differInTerrainAtMost(each, copy));
    const board =
      kin.find(({ terrain }) => areSame(terrain, copy.terrain)) ??
      (kin[0] ? withTerrainOf(kin[0], copy) : copy);
    boards = [board, ...boards.filter((each) => each !== board)].slice(0, BOARDS_KEPT);
    return board;
  }

  function knownSoldier(viewer: Viewer, copy: Soldier): Soldier {
    const key = `${viewer} ${copy.id}`;
    const soldier = reusing(soldiers.get(key), copy);
    soldiers.set(key, soldier);
    return soldier;
  }

  return ({ board, soldiers: seen, markers, ...copy }) => {
    const rest = reusing(rests.get(copy.viewer), copy);
    rests.set(copy.viewer, rest);
    return {
      ...rest,
      board: knownBoard(board),
      soldiers: seen.map((each) => knownSoldier(copy.viewer, each)),
      markers: markers.map((each) => knownSoldier(copy.viewer, each)),
    };
  };
}
