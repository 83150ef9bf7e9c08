import type { Side } from '../../battle/state.ts';
import { FIELD, formationOf } from '../../render/space/dogfight/formation.ts';
import { TIMES } from '../../render/space/dogfight/timing.ts';
import { type DogfightEvent, hasHit } from '../../space/dogfight/events.ts';
import { craftIn, type Dogfight, isFlying } from '../../space/dogfight/state.ts';
import { type CraftId, isCommon } from '../../space/events.ts';
import type { Glimpse } from '../../space/fight.ts';
import { type Sound, signal } from '../hearing.ts';
import { commonSounds, type Happening, hearAboard } from './aboard.ts';

/** What one event of a dogfight sounds like, panned to where each craft is drawn. */
export function dogfightSounds(
  { event, before, after }: Glimpse<Dogfight, DogfightEvent>,
  listener: Side | null,
): Sound[] {
  const from = (craft: CraftId, happening: Happening, delay = 0, rate = 1): Sound[] => {
    const pan = (formationOf(before)[craft]?.at.x ?? 0) / FIELD.x;
    return hearAboard(listener, craftIn(after, craft).side, happening, {
      pan,
      delay,
      rate,
      gain: 1,
    });
  };
  if (isCommon(event)) return commonSounds(event, listener);
  switch (event.type) {
    case 'approached':
      return [signal('spotted')];
    case 'ordered':
      return from(event.craft, 'order');
    case 'revealed':
      return [
        signal('watch'),
        ...event.orders.flatMap((orders, craft) =>
          orders?.burns ? from(craft, 'afterburner', 0, 0.7) : [],
        ),
      ];
    case 'manoeuvred':
    case 'stunted':
      return from(event.craft, 'thrusters', 0, event.won ? 1 : 0.8);
    case 'fired': {
      const gun = event.set === null ? null : craftIn(after, event.craft).sheet.guns[event.set];
      const report = gun?.bursts === null ? 'laser' : 'cannon';
      return [
        ...from(event.craft, gun ? report : 'turret'),
        ...from(event.target, hasHit(event) ? 'hit' : 'miss', TIMES.tracer),
      ];
    }
    case 'launched':
      return from(event.craft, 'missile');
    case 'evaded':
      return from(event.craft, event.by === 'decoy' ? 'decoy' : 'thrusters');
    case 'arrived':
      return from(event.target, hasHit(event) ? 'blast' : 'miss', TIMES.chase);
    case 'damaged':
      return from(event.craft, isFlying(craftIn(after, event.craft)) ? 'damage' : 'destroyed');
    case 'disabled':
      return from(event.craft, 'fault');
    case 'repaired':
    case 'unjammed':
      return from(event.craft, 'repair');
    case 'sent':
      return [signal('progress')];
    case 'awaited':
    case 'closed':
      return [];
  }
}
