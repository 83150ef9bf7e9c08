import type { BattleEvent } from './events.ts';
import { isSurveyed, seesSquare } from './seeing.ts';
import { type Battle, type SoldierId, soldierOf } from './state.ts';
import { knownWatch, knows, type Viewer } from './view.ts';

/** The one table of who sees what: an event as a viewer gets it, or null. */
export function witnessed(
  before: Battle<unknown>,
  event: BattleEvent,
  viewer: Viewer,
): BattleEvent | null {
  if (viewer === null) return 'side' in event && 'soldier' in event ? null : event;
  const known = (id: SoldierId | null): boolean => id === null || knows(before, viewer, id);
  const only = (seen: boolean): BattleEvent | null => (seen ? event : null);
  switch (event.type) {
    case 'roundBegan':
    case 'turnBegan':
    case 'turnHeld':
    case 'switched':
    case 'statusChanged':
    case 'progressed':
    case 'ended':
      return event;
    case 'turnSpent':
      return only(known(event.turn.soldier));
    case 'disembarked':
      return only(
        known(event.vehicle) && (known(event.soldier) || isSurveyed(before, viewer, event.to)),
      );
    case 'boarded':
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
    case 'heard':
    case 'lost':
      return only(event.side === viewer);
  }
}
