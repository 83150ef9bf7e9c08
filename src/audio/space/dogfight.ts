import { FIELD, formationOf } from '../../render/space/dogfight/formation.ts';
import { TIMES } from '../../render/space/dogfight/timing.ts';
import { type DogfightEvent, hasHit } from '../../space/dogfight/events.ts';
import { craftIn, type Dogfight, isFlying } from '../../space/dogfight/state.ts';
import type { CraftId } from '../../space/events.ts';
import type { Glimpse } from '../../space/fight.ts';
import { type Sound, signal } from '../hearing.ts';
import type { Noise } from '../samples.ts';

/** What one event of a dogfight sounds like, panned to where each craft is drawn. */
export function dogfightSounds({
  event,
  before,
  after,
}: Glimpse<Dogfight, DogfightEvent>): Sound[] {
  const from = (craft: CraftId, noise: Noise, delay = 0, rate = 1): Sound => {
    const pan = (formationOf(before)[craft]?.at.x ?? 0) / FIELD.x;
    return { sample: `air/${noise}`, pan, delay, rate, gain: 1 };
  };
  switch (event.type) {
    case 'revealed':
      return event.orders.flatMap((orders, craft) =>
        orders?.burns ? [from(craft, 'fire-rocket', 0, 0.7)] : [],
      );
    case 'manoeuvred':
    case 'stunted':
      return [from(event.craft, 'jet', 0, event.won ? 1 : 0.8)];
    case 'fired': {
      const gun = event.set === null ? null : craftIn(after, event.craft).sheet.guns[event.set];
      const report = gun?.bursts === null ? 'mount-laser' : 'mount-autocannon';
      return [
        from(event.craft, gun ? report : 'fire-machine-gun'),
        from(event.target, hasHit(event) ? 'armour' : 'miss', TIMES.tracer),
      ];
    }
    case 'launched':
      return [from(event.craft, 'mount-missile')];
    case 'evaded':
      return [from(event.craft, event.by === 'decoy' ? 'fire-launcher' : 'jet')];
    case 'arrived':
      return [
        from(
          event.target,
          hasHit(event) || event.hit === 'decoyed' ? 'explosion' : 'miss',
          TIMES.chase,
        ),
      ];
    case 'damaged':
      return [from(event.craft, isFlying(craftIn(after, event.craft)) ? 'cover' : 'destroyed')];
    case 'disabled':
      return [from(event.craft, 'disabled')];
    case 'repaired':
    case 'unjammed':
      return [from(event.craft, 'note-work')];
    case 'sent':
      return [signal('progress')];
    default:
      return [];
  }
}
