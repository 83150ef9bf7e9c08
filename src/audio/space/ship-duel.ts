import { otherSide, type Side } from '../../battle/state.ts';
import { TIMES } from '../../render/space/ship-duel/timing.ts';
import type { Glimpse } from '../../space/fight.ts';
import type { DuelEvent } from '../../space/ship-duel/events.ts';
import type { Duel } from '../../space/ship-duel/state.ts';
import type { Sound } from '../hearing.ts';
import type { Sample } from '../samples.ts';

/** Ships are large, so the skirmish's samples play low. */
const DEEP = 0.7;

export function shipDuelSounds({ event, after }: Glimpse<Duel, DuelEvent>): Sound[] {
  const from = (side: Side, sample: Sample, delay = 0, rate = DEEP, gain = 0.8): Sound => ({
    sample,
    delay,
    rate,
    gain,
    pan: after.ships[side].place / after.lane - 0.5,
  });
  const times = (count: number, sound: (place: number) => Sound): Sound[] =>
    Array.from({ length: count }, (_, place) => sound(place));
  switch (event.type) {
    case 'burned':
      return ([0, 1] as const)
        .filter((side) => event.burns[side] !== 'coast')
        .map((side) => from(side, 'air/jet', TIMES.turn, 0.5));
    case 'beamFired':
      return [
        ...times(event.dice, (die) => from(event.side, 'air/mount-laser', die * TIMES.pulse)),
        ...(event.damage > 0 ? [from(otherSide(event.side), 'air/armour', TIMES.pulse)] : []),
      ];
    case 'torpedoFired':
      return [
        from(event.side, 'air/mount-mass-driver'),
        from(otherSide(event.side), event.damage > 0 ? 'air/explosion' : 'air/miss', TIMES.torpedo),
      ];
    case 'missileLaunched':
      return [from(event.side, 'air/mount-missile')];
    case 'salvoLaunched':
      return times(3, (place) => from(event.side, 'air/fire-rocket', place * 70, 1, 0.6));
    case 'waveMet':
      return [
        ...(event.dice > 0
          ? [from(event.side, 'air/mount-autocannon', TIMES.wave * TIMES.defenceShare, 1.2)]
          : []),
        ...(event.damage > 0 ? [from(event.side, 'air/explosion', TIMES.wave, DEEP, 1)] : []),
      ];
    case 'systemsChanged':
      return [
        from(
          event.side,
          event.condition === 'failed' ? 'headset/note-alert' : 'air/note-work',
          0,
          1,
        ),
      ];
    case 'shipLost':
      return [
        from(event.side, event.fate === 'destroyed' ? 'air/destroyed' : 'air/disabled', 0, DEEP, 1),
      ];
    default:
      return [];
  }
}
