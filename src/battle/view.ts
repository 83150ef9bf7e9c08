import type { Square } from '../grid/square.ts';
import { NO_INTEL } from './intel.ts';
import {
  type Battle,
  enemiesOf,
  type Field,
  findSoldier,
  type Intel,
  isFighting,
  type Side,
  type Soldier,
  type SoldierId,
  soldierOf,
  type Turn,
  type Watch,
} from './state.ts';

/** A side, or null for a spectator who sees everything. */
export type Viewer = Side | null;

/** What everyone knows of a soldier, seen or not (A1). */
export interface RosterEntry extends Pick<Soldier, 'id' | 'side' | 'status'> {
  readonly name: string;
}

type Public =
  | 'mission'
  | 'fog'
  | 'options'
  | 'switched'
  | 'holding'
  | 'round'
  | 'order'
  | 'progress'
  | 'lastStir'
  | 'result';

/** A battle as one side knows it. `soldiers` holds its own, and the enemies that it sees. */
export interface View<Sheet = object>
  extends Field<Sheet>,
    Pick<Battle, Public>,
    Pick<Intel, 'absences' | 'trail'> {
  readonly viewer: Viewer;
  readonly roster: readonly RosterEntry[];
  /** The squares where the viewer's own side began. */
  readonly deployment: readonly Square[];
  /** Each enemy who is still fighting but out of sight, as he was when last seen. */
  readonly markers: readonly Soldier<Sheet>[];
  readonly watches: readonly Watch[];
  readonly active: SoldierId | null;
  /** Null while the active soldier is out of sight. */
  readonly turn: Turn | null;
}

export function knows(battle: Battle<unknown>, viewer: Viewer, id: SoldierId): boolean {
  return (
    viewer === null ||
    soldierOf(battle, id).side === viewer ||
    battle.intel[viewer].seen.includes(id)
  );
}

/** A watch as a viewer knows it, or null. It names nobody whom he cannot see. */
export function knownWatch(battle: Battle<unknown>, viewer: Viewer, watch: Watch): Watch | null {
  if (viewer === null) return watch;
  if (!watch.knownTo.includes(viewer)) return null;
  const known = (id: SoldierId): boolean => knows(battle, viewer, id);
  const { owner, shape, mode, options, origin, toward, squares } = watch;
  const [caught, attacked] = [watch.caught.filter(known), watch.attacked.filter(known)];
  return {
    owner,
    shape,
    mode,
    options,
    origin,
    toward,
    knownTo: [viewer],
    caught,
    attacked,
    squares,
  };
}

export function viewOf<Sheet>(battle: Battle<Sheet>, viewer: Viewer): View<Sheet> {
  const {
    board,
    mission,
    fog,
    options,
    switched,
    holding,
    round,
    order,
    progress,
    lastStir,
    result,
    turn,
  } = battle;
  const { markers, absences, trail } = viewer === null ? NO_INTEL : battle.intel[viewer];
  return {
    viewer,
    board,
    mission,
    fog,
    options,
    switched,
    holding,
    round,
    order,
    progress,
    lastStir,
    result,
    soldiers: battle.soldiers.filter(({ id }) => knows(battle, viewer, id)),
    roster: battle.soldiers.map(({ id, side, status, character }) => {
      const isPrivate = status === 'aboard' && !knows(battle, viewer, id);
      return { id, side, status: isPrivate ? 'fighting' : status, name: character.name };
    }),
    deployment: viewer === null ? [] : battle.deployments[viewer],
    markers: markers.filter(
      (marker) => isFighting(marker) && isFighting(soldierOf(battle, marker.id)),
    ),
    absences,
    trail,
    watches: battle.watches
      .map((watch) => knownWatch(battle, viewer, watch))
      .filter((watch) => watch !== null),
    active: turn?.soldier ?? null,
    turn: turn && knows(battle, viewer, turn.soldier) ? turn : null,
  };
}

/** The enemies whose square is known: seen, or marked. */
export function knownEnemies<Sheet>(view: View<Sheet>, side: Side): Soldier<Sheet>[] {
  return [...enemiesOf(view, side), ...view.markers];
}

/** A soldier as he is seen or, failing that, as he was when last seen. */
export function findKnown<Sheet>(
  view: View<Sheet>,
  id: SoldierId | undefined,
): Soldier<Sheet> | undefined {
  return findSoldier(view, id) ?? view.markers.find((marker) => marker.id === id);
}

export function rosterEntry(view: View<unknown>, id: SoldierId): RosterEntry {
  const entry = view.roster[id];
  if (!entry) throw new Error(`There is no soldier ${id}`);
  return entry;
}
