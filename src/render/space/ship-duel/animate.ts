import type { DuelEvent, DuelEventOf } from '../../../space/ship-duel/events.ts';
import type { Duel } from '../../../space/ship-duel/state.ts';
import { systemsText } from '../../../space/ship-duel/words.ts';
import { COLOURS } from '../../palette.ts';
import { fireBeam, fireTorpedo, shipSpot } from './gunfire.ts';
import { flyOn, launchMissile, launchSalvo, meetWave } from './missiles.ts';
import { burst, near, type Show, shockwave } from './show.ts';
import { TIMES } from './timing.ts';

function changeSystems(
  show: Show,
  duel: Duel,
  { side, systems, condition }: DuelEventOf<'systemsChanged'>,
): number {
  const [spot, names] = [shipSpot(duel, side), systemsText(systems)];
  if (condition === 'failed') {
    for (const place of systems.keys()) burst(show, place * 90, near(spot, 0.2, 0.6), 0.4);
    show.callout(
      0,
      side,
      `Lost: ${systems.length > 2 ? `${systems.length} systems` : names}`,
      'mortal',
    );
  } else {
    shockwave(show, 0, spot, COLOURS.objective, 2.4);
    show.callout(0, side, `${condition === 'working' ? 'Repaired' : 'Mending'}: ${names}`, 'good');
  }
  return TIMES.impact;
}

function loseShip(show: Show, duel: Duel, { side, fate }: DuelEventOf<'shipLost'>): number {
  const spot = shipSpot(duel, side);
  if (fate === 'beaten') {
    show.callout(0, side, 'Beaten', 'mortal');
    return TIMES.impact * 2;
  }
  burst(show, 0, spot, 2.6);
  shockwave(show, 0, spot, COLOURS.spark, 6);
  for (const delay of [140, 300, 480, 640]) burst(show, delay, near(spot, 0.4, 1), 1.1);
  return TIMES.wreck;
}

/** Starts an event's effects, and gives how long the next event must wait. */
export function animate(show: Show, event: DuelEvent, before: Duel, after: Duel): number {
  switch (event.type) {
    case 'burned':
      return show.reducedMotion ? TIMES.turn : TIMES.turn + TIMES.burn;
    case 'beamFired':
      return fireBeam(show, before, event);
    case 'torpedoFired':
      return fireTorpedo(show, before, event);
    case 'missileLaunched':
      return launchMissile(show, after, event);
    case 'salvoLaunched':
      return launchSalvo(show, before, event);
    case 'missilesFlew':
      return flyOn(show, before, after);
    case 'waveMet':
      return meetWave(show, before, event);
    case 'systemsChanged':
      return changeSystems(show, before, event);
    case 'shipLost':
      return loseShip(show, before, event);
    default:
      return 0;
  }
}
