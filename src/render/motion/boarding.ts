import type { EventOf } from '../../battle/events.ts';
import { between, easeInOut, mix, swell } from '../geometry.ts';
import { SIDE_COLOURS } from '../palette.ts';
import { ripple } from './particles.ts';
import type { Script } from './script.ts';

const CLIMB_TIME = 260;

/** He climbs in or out. The fade is that of anyone who leaves the picture or enters it. */
export function animateBoarding(script: Script, event: EventOf<'boarded' | 'disembarked'>): number {
  const vehicle = script.figure(event.vehicle);
  if (!vehicle) return 0;
  script.act(event.soldier, 0, CLIMB_TIME, ({ figure }, progress) => {
    const inside = easeInOut(event.type === 'boarded' ? progress : 1 - progress);
    const outside = event.type === 'boarded' ? figure.at : event.to;
    return {
      at: between(outside, vehicle.at, inside),
      scale: mix(1, 0.6, inside),
      stride: swell(progress * 2),
    };
  });
  ripple(script, CLIMB_TIME / 2, vehicle.at, SIDE_COLOURS[vehicle.side], [1.1, 1.8]);
  return CLIMB_TIME;
}
