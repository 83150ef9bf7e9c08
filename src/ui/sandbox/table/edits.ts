import type { Ruleset } from '../../../battle/ruleset.ts';
import {
  isPresent,
  revised,
  type Soldier,
  type SoldierId,
  soldierOf,
} from '../../../battle/state.ts';
import type { Conditions } from '../../../grid/board.ts';
import { canStandOn } from '../../../grid/board.ts';
import { includes, type Square, STILL } from '../../../grid/square.ts';
import { boardOf } from '../../../scenario/deploy.ts';
import { type Draft, patched, withForce } from '../../editor/draft/draft.ts';
import { afterGesture, type Gesture } from '../../editor/draft/gestures.ts';
import { nearestFree, withNewSoldier } from '../../editor/draft/pieces.ts';
import { painted, terrainOn } from '../../editor/draft/terrain.ts';
import { type Items, removed, withItem } from '../../editor/draft/things.ts';
import type { Toolbox } from '../../editor/draft/toolbox.ts';
import { edited } from './edited.ts';
import { withRoomForAll } from './places.ts';
import { castOf, entryOf, laid, selectedSoldier, standing, type Table } from './table.ts';

function takenSquares(table: Table, but?: SoldierId): Square[] {
  return castOf(table).flatMap((each) => (isPresent(each) && each.id !== but ? each.at : []));
}

/** Whether a piece could be set down on a square. `but` is one who does not count as in the way. */
export function isFree(table: Table, square: Square, but?: SoldierId): boolean {
  return canStandOn(table.battle.board, square) && !includes(takenSquares(table, but), square);
}

/** The table after a drag of a piece, which must end on a free square. */
export function dragged(table: Table, toolbox: Toolbox, id: SoldierId, gesture: Gesture): Table {
  if (gesture.trail.length === 0) return table;
  return edited(table, (draft) => {
    const work = { draft, selected: entryOf(table, draft, id) };
    return afterGesture(work, { ...toolbox, tool: 'select' }, gesture).draft;
  });
}

/** The table after a stroke of paint, which goes round anyone whom it would bury. */
export function stroked(table: Table, toolbox: Toolbox, gesture: Gesture): Table {
  return edited(table, (draft) => {
    const after = afterGesture({ draft, selected: null }, toolbox, gesture).draft;
    const board = boardOf(after);
    return takenSquares(table)
      .filter((at) => !canStandOn(board, at))
      .reduce((next, at) => painted(next, [at], terrainOn(draft, at) ?? 'floor'), after);
  });
}

/** Adds a soldier on a free square, and selects him. */
export function recruited(table: Table, { side, troop }: Toolbox, at: Square): Table {
  const next = edited(table, (draft) => withNewSoldier(draft, side, troop, at).draft);
  return { ...next, selected: table.battle.soldiers.length };
}

function withSelected(table: Table, fields: Partial<Soldier>): Table {
  const { battle, selected } = table;
  const soldiers = battle.soldiers.with(selected, revised(selectedSoldier(table), fields));
  return { ...table, battle: { ...battle, soldiers } };
}

/** Changes what is written of the selected piece. */
export function refitted(table: Table, change: Partial<Items['soldiers' | 'vehicles']>): Table {
  const next = edited(table, (draft) => {
    const entry = entryOf(table, draft, table.selected);
    return withItem(draft, entry, patched(entry.item, change));
  });
  if (!('facing' in change)) return next;
  const { facing } = soldierOf(
    laid(standing(next), next.ruleset).battle,
    next.ids.indexOf(next.selected),
  );
  return withSelected(next, { facing });
}

/** Removes the selected piece, and anyone aboard it. */
export function dismissed(table: Table): Table {
  const { id, crew } = selectedSoldier(table);
  return edited(table, (draft) =>
    [id, ...crew.map((hand) => hand.id)]
      .map((each) => entryOf(table, draft, each))
      .toSorted((a, b) => b.index - a.index)
      .reduce((next, entry) => removed(next, entry).draft, draft),
  );
}

/** Makes the selected soldier fresh again, as near as can be to where he is. */
export function restored(table: Table): Table {
  const { battle, ruleset, selected } = table;
  const soldier = selectedSoldier(table);
  // A wreck's fallen crew are no longer its own, whichever of them is restored.
  const soldiers = battle.soldiers.map((each) =>
    revised(each, {
      crew: each.crew.filter(({ id }) => soldierOf(battle, id).status === 'aboard'),
    }),
  );
  return withSelected(
    { ...table, battle: { ...battle, soldiers } },
    {
      status: 'fighting',
      at: nearestFree(battle.board, takenSquares(table, selected), soldier.at),
      velocity: STILL,
      moved: false,
      pinned: false,
      breached: false,
      gasps: 0,
      sheet: ruleset.sheetFor(soldier.character, battle.options),
    },
  );
}

/** Sets gravity, air or light for the whole map, its zones too. */
export function withCondition(table: Table, name: keyof Conditions, isOn: boolean): Table {
  return edited(table, (draft) => ({
    ...draft,
    [name]: isOn,
    zones: draft.zones.map((zone) => patched(zone, { [name]: undefined })),
  }));
}

export function withOptions(table: Table, options: readonly string[]): Table {
  return edited(table, (draft) => draft, options);
}

/** A draft less any vehicles that a ruleset has no rules for. Their crews get out. */
function suitedTo({ hasVehicles }: Ruleset, draft: Draft): Draft {
  if (hasVehicles) return draft;
  return withForce(withForce(draft, 0, { vehicles: [] }), 1, { vehicles: [] });
}

/** The selection goes by name into a table that has been laid afresh. */
function keepingSelection(table: Table, next: Table): Table {
  const { name } = selectedSoldier(table).character;
  const same = castOf(next).find((each) => each.character.name === name && isPresent(each));
  return { ...next, selected: same?.id ?? next.selected };
}

/** The same board under other rules. Everyone is fresh, since no two rulesets count harm alike. */
export function underRuleset(table: Table, ruleset: Ruleset): Table {
  const { board } = table.battle;
  const next = laid(withRoomForAll(suitedTo(ruleset, standing(table)), board), ruleset);
  const setup = withRoomForAll(suitedTo(ruleset, table.setup));
  return keepingSelection(table, {
    ...next,
    setup,
    battle: { ...next.battle, board },
    log: table.log,
  });
}

/** Takes back everything that orders have done, and keeps the edits. */
export function reset(table: Table): Table {
  return keepingSelection(table, laid(table.setup, table.ruleset, table.battle.options));
}
