import { onBoard } from '../grid/board.ts';
import { sightLine, vantageOn } from '../grid/sight.ts';
import type { Square } from '../grid/square.ts';
import type { BattleEvent } from './events.ts';
import {
  type Battle,
  isFighting,
  type Side,
  type Soldier,
  type SoldierId,
  soldierOf,
  squadOf,
} from './state.ts';
import { knownWatch, knows, type Viewer } from './view.ts';

function lookouts(battle: Battle<unknown>, side: Side): Soldier<unknown>[] {
  return squadOf(battle, side).filter(({ at }) => onBoard(battle.board, at));
}

export function seesSquare(battle: Battle<unknown>, side: Side, square: Square): boolean {
  if (!battle.fog) return true;
  return lookouts(battle, side).some((lookout) => vantageOn(battle.board, lookout, square));
}

/** The enemies that a side has a line to (B9). Once seen, the fallen are not lost again. */
export function sightings(battle: Battle<unknown>, side: Side): SoldierId[] {
  const squad = lookouts(battle, side);
  const isSeen = (enemy: Soldier<unknown>): boolean => {
    const wasSeen = battle.intel[side].seen.includes(enemy.id);
    if (!battle.fog || (wasSeen && !isFighting(enemy))) return true;
    if (!onBoard(battle.board, enemy.at)) return wasSeen;
    const target = isFighting(enemy) ? enemy : { at: enemy.at, pinned: true };
    return squad.some((lookout) => sightLine(battle.board, lookout, target));
  };
  return battle.soldiers.filter((each) => each.side !== side && isSeen(each)).map(({ id }) => id);
}

/** The one table of who sees what: an event as a viewer gets it, or null. */
export function witnessed(
  before: Battle<unknown>,
  event: BattleEvent,
  viewer: Viewer,
): BattleEvent | null {
  if (viewer === null) return event.type === 'spotted' || event.type === 'lost' ? null : event;
  const known = (id: SoldierId | null): boolean => id === null || knows(before, viewer, id);
  const only = (seen: boolean): BattleEvent | null => (seen ? event : null);
  switch (event.type) {
    case 'roundBegan':
    case 'turnBegan':
    case 'statusChanged':
    case 'progressed':
    case 'ended':
      return event;
    case 'turnSpent':
      return only(known(event.turn.soldier));
    case 'moved':
    case 'fired':
    case 'thrown':
    case 'swung':
    case 'changed':
      return only(known(event.soldier));
    case 'noted':
      return only(
        event.note.secret ? soldierOf(before, event.soldier).side === viewer : known(event.soldier),
      );
    case 'rolled':
      return only(known(event.soldier) && known(event.against));
    case 'struck':
      if (!known(event.soldier)) return null;
      return known(event.attacker) ? event : { ...event, attacker: null, hitChance: 0 };
    case 'terrainChanged':
      return only(seesSquare(before, viewer, event.at));
    case 'exploded':
      return only(event.squares.some((square) => seesSquare(before, viewer, square)));
    case 'watchSet': {
      const watch = knownWatch(before, viewer, event.watch);
      return watch && { ...event, watch };
    }
    case 'watchEnded':
      return only(
        before.watches.some(
          ({ owner, knownTo }) => owner === event.owner && knownTo.includes(viewer),
        ),
      );
    case 'spotted':
    case 'lost':
      return only(event.side === viewer);
  }
}
