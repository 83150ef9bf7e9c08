import type { Board } from '../../../grid/board.ts';
import { canStandOn } from '../../../grid/board.ts';
import { includes, type Square, same } from '../../../grid/square.ts';
import { CHASSIS } from '../../../roster/vehicles.ts';
import { boardOf } from '../../../scenario/deploy.ts';
import type { Draft } from '../../editor/draft/draft.ts';
import { nearestFree, type PieceEntry, piecesIn } from '../../editor/draft/pieces.ts';
import { withItem } from '../../editor/draft/things.ts';

/** A draft with its pieces on these squares, in that order. */
export function withPlaces(draft: Draft, places: readonly (Square | undefined)[]): Draft {
  return piecesIn(draft).reduce((next, entry, place) => {
    const at = places[place];
    return at && !same(at, entry.item.at) ? withItem(next, entry, { ...entry.item, at }) : next;
  }, draft);
}

/**
 * Moves each piece that is in a wall, in space under gravity, or on another's square to the nearest
 * free one. A vehicle keeps as many of those on its square as it seats.
 */
export function withRoomForAll(
  draft: Draft,
  board: Board = boardOf(draft),
  needsRoom: (place: number) => boolean = () => true,
): Draft {
  const pieces = piecesIn(draft);
  const places = pieces.map(({ item }) => item.at);
  const taken: Square[] = [];
  const seated = new Set<PieceEntry>();
  const settle = (piece: PieceEntry, place: number): void => {
    const { at } = piece.item;
    if (seated.has(piece) || !needsRoom(place)) return;
    const isFit = canStandOn(board, at) && !includes(taken, at);
    const to = isFit ? at : nearestFree(board, places, at);
    places[place] = to;
    taken.push(to);
    if (piece.list !== 'vehicles') return;
    const crew = pieces.filter(
      ({ list, side, item }) => list === 'soldiers' && side === piece.side && same(item.at, at),
    );
    for (const hand of crew.slice(0, CHASSIS[piece.item.kind].seats)) {
      seated.add(hand);
      if (needsRoom(pieces.indexOf(hand))) places[pieces.indexOf(hand)] = to;
    }
  };
  for (const list of ['vehicles', 'soldiers']) {
    for (const [place, piece] of pieces.entries()) if (piece.list === list) settle(piece, place);
  }
  return withPlaces(draft, places);
}
