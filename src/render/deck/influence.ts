import { isOutcrop } from './outcrop.ts';
import { roomAt } from './rooms.ts';
import { isPlanet, type Spot } from './survey.ts';
import { tracksAt } from './tracks.ts';

/**
 * What a square's picture owes to squares beyond `DECK_SPILL`, as text to compare between two
 * boards. No event changes it, but an edit may.
 */
export function farInfluenceOn(spot: Spot): string {
  const { board, square, setting } = spot;
  const room = roomAt(board, square);
  const finish = `${room?.number} ${room?.passage}`;
  if (isPlanet(setting)) return room?.open ? 'outdoors' : `${isOutcrop(spot)} ${finish}`;
  if (setting === 'mine') return JSON.stringify(tracksAt(board, square));
  return setting === 'hull' ? '' : finish;
}
