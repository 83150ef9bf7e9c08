import { BOTH_SIDES, type Side } from '../../../battle/state.ts';
import { spelt } from '../../../files/words.ts';
import { allSquares, type Board, canStandOn, hasAir } from '../../../grid/board.ts';
import { distance, includes, type Square } from '../../../grid/square.ts';
import { CHASSIS, type VehicleKind } from '../../../roster/vehicles.ts';
import { withDefaultSquads } from '../../../scenario/default-squads.ts';
import { boardOf } from '../../../scenario/deploy.ts';
import { soldiersNamed } from '../../../scenario/muster.ts';
import { freeName } from '../../../scenario/names.ts';
import { type TroopId, troop } from '../../../scenario/troops.ts';
import {
  type Draft,
  type DraftObjective,
  type DraftSoldier,
  type DraftVehicle,
  soldierSchema,
  vehicleSchema,
} from './draft.ts';
import { added, type Entry, removed, type Thing, type Work, withItem } from './things.ts';

export type PieceEntry = Extract<Entry, { list: 'soldiers' | 'vehicles' }>;

export const USUAL_GUN = { id: 'autocannon', size: 1 } as const;

/** A draft's soldiers and vehicles, in the order in which they are mustered. */
export function piecesIn({ sides }: Draft): PieceEntry[] {
  return BOTH_SIDES.flatMap((side): PieceEntry[] => [
    ...sides[side].soldiers.map((item, index) => ({
      list: 'soldiers' as const,
      side,
      index,
      item,
    })),
    ...sides[side].vehicles.map((item, index) => ({
      list: 'vehicles' as const,
      side,
      index,
      item,
    })),
  ]);
}

function namesIn(draft: Draft): string[] {
  return piecesIn(draft).map(({ item }) => item.name);
}

function vehicleName(draft: Draft, kind: VehicleKind): string {
  const taken = namesIn(draft);
  for (let number = 1; ; number++) {
    const name = `${CHASSIS[kind].name} ${number}`;
    if (!taken.includes(name)) return name;
  }
}

/** A ready-made soldier, in a spacesuit if his square has no air. */
export function recruit(draft: Draft, id: TroopId, name: string, at: Square): DraftSoldier {
  return soldierSchema.parse(troop(id, name, at, !hasAir(boardOf(draft), at)));
}

export function withNewSoldier(draft: Draft, side: Side, id: TroopId, at: Square): Work {
  return added(draft, { list: 'soldiers', side }, recruit(draft, id, freeName(namesIn(draft)), at));
}

/** Gives a ready-made squad to any side that has no soldiers. Throws a `FileError` if there is no room. */
export function withSquads(draft: Draft): Draft {
  const { sides, ...field } = draft;
  const startsOf = (side: Side): Square[] => sides[side].soldiers.map(({ at }) => at);
  const made = withDefaultSquads(field, [startsOf(0), startsOf(1)]);
  let manned = draft;
  for (const side of BOTH_SIDES.filter((each) => sides[each].soldiers.length === 0)) {
    for (const written of made.sides[side].soldiers) {
      const soldier = soldierSchema.parse({ ...written, name: freeName(namesIn(manned)) });
      manned = added(manned, { list: 'soldiers', side }, soldier).draft;
    }
  }
  return manned;
}

export function usualVehicle(kind: VehicleKind, name: string, at: Square): DraftVehicle {
  return vehicleSchema.parse({
    name,
    at,
    kind,
    levels: CHASSIS[kind].seats === 0 ? { combat: 2, 'vehicle-weapons': 3 } : {},
    armourClass: CHASSIS[kind].flies ? 0 : 2,
    fireControl: 6,
    gun: USUAL_GUN,
  });
}

export function withNewVehicle(draft: Draft, side: Side, kind: VehicleKind, at: Square): Work {
  return added(draft, { list: 'vehicles', side }, usualVehicle(kind, vehicleName(draft, kind), at));
}

/** An objective that is to rescue him goes on meaning him, so he cannot take another's name. */
export function withSoldierRenamed(
  draft: Draft,
  thing: Thing<'soldiers'>,
  soldier: DraftSoldier,
  name: string,
): Draft {
  const isOnlyOne = soldiersNamed(draft, soldier.name).length === 1;
  const meansHim = (goal: DraftObjective): boolean =>
    isOnlyOne && goal.kind === 'rescue' && spelt(goal.soldier, [soldier.name]) !== undefined;
  const objectives = draft.objectives.map((goal) =>
    meansHim(goal) ? { ...goal, soldier: name } : goal,
  );
  const next = withItem({ ...draft, objectives }, thing, { ...soldier, name });
  return draft.objectives.some(meansHim) && soldiersNamed(next, name).length > 1 ? draft : next;
}

export function changedSides(draft: Draft, entry: PieceEntry, side: Side): Work {
  return added(removed(draft, entry).draft, { list: entry.list, side }, entry.item);
}

/** The nearest square to stand on that is not taken, or the square itself if there is none. */
export function nearestFree(board: Board, taken: readonly Square[], to: Square): Square {
  const [nearest = to] = allSquares(board)
    .filter((square) => canStandOn(board, square) && !includes(taken, square))
    .toSorted((a, b) => distance(a, to) - distance(b, to));
  return nearest;
}

/** A twin under a new name, on the nearest free square. */
export function duplicated(draft: Draft, entry: PieceEntry): Work {
  const taken = piecesIn(draft).map(({ item }) => item.at);
  const at = nearestFree(boardOf(draft), taken, entry.item.at);
  const name =
    entry.list === 'soldiers' ? freeName(namesIn(draft)) : vehicleName(draft, entry.item.kind);
  return added(draft, entry, { ...entry.item, name, at });
}
