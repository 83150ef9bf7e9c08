import { BOTH_SIDES, otherSide, type Side } from '../../battle/state.ts';
import { upTo } from '../../numbers/range.ts';
import { TIMES } from '../../render/space/ship-duel/timing.ts';
import { isCommon } from '../../space/events.ts';
import type { Glimpse } from '../../space/fight.ts';
import type { DuelEvent } from '../../space/ship-duel/events.ts';
import type { Duel } from '../../space/ship-duel/state.ts';
import { type Sound, signal } from '../hearing.ts';
import { commonSounds, type Happening, hearAboard } from './aboard.ts';

/** Ships are large, so the skirmish's samples play low. */
const DEEP = 0.7;

export function shipDuelSounds(
  { event, after }: Glimpse<Duel, DuelEvent>,
  listener: Side | null,
): Sound[] {
  const from = (side: Side, happening: Happening, delay = 0, rate = DEEP, gain = 0.8): Sound[] => {
    const pan = after.ships[side].place / after.lane - 0.5;
    return hearAboard(listener, side, happening, { pan, delay, rate, gain });
  };
  const times = (count: number, sounds: (place: number) => Sound[]): Sound[] =>
    upTo(0, count - 1).flatMap(sounds);
  if (isCommon(event)) return commonSounds(event, listener);
  switch (event.type) {
    case 'helmOrdered':
    case 'fireOrdered':
      return from(event.secretTo, 'order', 0, 1);
    case 'burned':
      return BOTH_SIDES.flatMap((side) =>
        event.burns[side] === 'coast' ? [] : from(side, 'thrusters', TIMES.turn, 0.5),
      );
    case 'fireOpened':
      return [signal('watch')];
    case 'beamFired':
      return [
        ...times(event.dice, (die) => from(event.side, 'laser', die * TIMES.pulse)),
        ...from(otherSide(event.side), event.damage > 0 ? 'hit' : 'miss', TIMES.pulse),
      ];
    case 'torpedoFired':
      return [
        ...from(event.side, 'torpedo'),
        ...from(otherSide(event.side), event.damage > 0 ? 'blast' : 'miss', TIMES.torpedo),
      ];
    case 'missileLaunched':
      return from(event.side, 'missile');
    case 'salvoLaunched':
      return times(3, (place) => from(event.side, 'rocket', place * 70, 1, 0.6));
    case 'missilesFlew':
      return event.missiles.length > 0 ? [signal('heard')] : [];
    case 'waveMet':
      return [
        ...(event.dice > 0 ? from(event.side, 'cannon', TIMES.wave * TIMES.defenceShare, 1.2) : []),
        ...from(event.side, event.damage > 0 ? 'blast' : 'miss', TIMES.wave, DEEP, 1),
      ];
    case 'systemsChanged':
      return from(event.side, event.condition === 'failed' ? 'fault' : 'repair', 0, 1);
    case 'shipLost':
      return from(event.side, event.fate === 'destroyed' ? 'destroyed' : 'disabled', 0, DEEP, 1);
    case 'fireCeased':
      return [];
  }
}
