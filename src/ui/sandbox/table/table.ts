import { NO_INTEL } from '../../../battle/intel.ts';
import type { Ruleset } from '../../../battle/ruleset.ts';
import { sightings } from '../../../battle/seeing.ts';
import {
  type Battle,
  type Intel,
  isFighting,
  type Side,
  type Soldier,
  type SoldierId,
  soldierOf,
} from '../../../battle/state.ts';
import { terrainAt } from '../../../grid/board.ts';
import type { Square } from '../../../grid/square.ts';
import type { LogEntry } from '../../../match/log.ts';
import { deploy } from '../../../scenario/deploy.ts';
import type { Draft } from '../../editor/draft/draft.ts';
import type { PieceEntry } from '../../editor/draft/pieces.ts';
import { piecesIn } from '../../editor/draft/pieces.ts';
import { mapOf } from '../../editor/draft/terrain.ts';
import { withPlaces } from './places.ts';

/** One state of the sandbox. */
export interface Table {
  /** The board as edits alone have left it, which a reset or a link brings back. */
  readonly setup: Draft;
  readonly ruleset: Ruleset;
  /** The board with all that orders have done to it. */
  readonly battle: Battle;
  /** The soldier of each of the setup's pieces. He keeps his id as others come and go. */
  readonly ids: readonly SoldierId[];
  readonly selected: SoldierId;
  readonly log: readonly LogEntry[];
}

/** A battle in which each side knows where all its enemies are. */
export function inPlainSight(battle: Battle): Battle {
  const intel = (side: Side): Intel => ({ ...NO_INTEL, seen: sightings(battle, side) });
  return { ...battle, intel: [intel(0), intel(1)] };
}

/** A setup with everyone fresh. */
export function laid(setup: Draft, ruleset: Ruleset, options: readonly string[] = []): Table {
  const battle = inPlainSight(deploy(setup, ruleset, false, options));
  const selected = battle.soldiers.find(isFighting)?.id ?? 0;
  return { setup, ruleset, battle, ids: battle.soldiers.map(({ id }) => id), selected, log: [] };
}

export function selectedSoldier({ battle, selected }: Table): Soldier {
  return soldierOf(battle, selected);
}

/** Everyone who has not been removed, in the order of the setup. */
export function castOf({ battle, ids }: Table): Soldier[] {
  return ids.map((id) => soldierOf(battle, id));
}

/** The vehicle that has a soldier among its crew. */
export function carrierOf({ soldiers }: Battle, id: SoldierId): Soldier | undefined {
  return soldiers.find(({ crew }) => crew.some((hand) => hand.id === id));
}

/** His own square, or that of the vehicle that carries him. */
export function whereIs(battle: Battle, soldier: Soldier): Square {
  if (soldier.status !== 'aboard') return soldier.at;
  return (carrierOf(battle, soldier.id) ?? soldier).at;
}

/** The board as it stands, as a draft for the editor's tools to work on. */
export function standing(table: Table): Draft {
  const { setup, battle } = table;
  const places = castOf(table).map((soldier) => whereIs(battle, soldier));
  const map = mapOf(battle.board, (square) => terrainAt(battle.board, square));
  return withPlaces({ ...setup, map }, places);
}

/** A soldier's entry in a draft that has the setup's pieces. */
export function entryOf({ ids }: Table, draft: Draft, id: SoldierId): PieceEntry {
  const entry = piecesIn(draft)[ids.indexOf(id)];
  if (!entry) throw new Error(`Soldier ${id} has been removed`);
  return entry;
}
