import type { Tone } from '../../../battle/prospect.ts';
import type { Point } from '../../../grid/square.ts';
import { type EventOf, hasHit } from '../../../space/dogfight/events.ts';
import { craftIn, isFlying } from '../../../space/dogfight/state.ts';
import { ahead, bearing, between, easeOut } from '../../geometry.ts';
import { COLOURS } from '../../palette.ts';
import { airframeOf } from './airframes.ts';
import { BAKED } from './craft-sprite.ts';
import { drawDecoy } from './draw.ts';
import { explosion, laser, missileRun, sparks, tracers } from './effects.ts';
import { sizeOf } from './formation.ts';
import { midFlight, poseOf, type Sky, say } from './sky.ts';
import { TIMES } from './timing.ts';

const VERDICTS: Readonly<Record<EventOf<'fired'>['hit'], readonly [string, Tone]>> = {
  fumble: ['Miss', 'neutral'],
  miss: ['Miss', 'neutral'],
  dodged: ['Dodged', 'good'],
  decoyed: ['Decoyed', 'good'],
  glance: ['Glance', 'suppression'],
  solid: ['Hit', 'light'],
  excellent: ['Excellent hit', 'severe'],
};

/** Past a target, and to one side of it. */
function wideOf(from: Point, target: Point): Point {
  return ahead(target, bearing(from, target), 4, -2.6);
}

export function showGuns(sky: Sky, event: EventOf<'fired'>, clock: number): number {
  const { sheet } = craftIn(sky.view, event.craft);
  const { at, heading } = poseOf(sky, event.craft, clock);
  const target = poseOf(sky, event.target, clock).at;
  const { barrels, turret = 0 } = airframeOf(sheet.id);
  const scale = BAKED * sizeOf(sky.view);
  const [x = 0, y = 0, length = 0] = barrels[(event.set ?? 0) % barrels.length] ?? [];
  const muzzles =
    event.set === null
      ? [between(ahead(at, heading, turret * scale), target, 0.12)]
      : [...new Set([y, -y])].map((right) =>
          ahead(at, heading, (x + length / 2) * scale, right * scale),
        );
  const end = hasHit(event) ? target : wideOf(at, target);
  const isLaser = event.set !== null && sheet.guns[event.set]?.bursts === null;
  for (const muzzle of muzzles)
    sky.effects.push(...(isLaser ? [laser(clock, muzzle, end)] : tracers(clock, muzzle, end)));
  if (hasHit(event))
    sky.effects.push(
      sparks(clock + TIMES.tracer, target, COLOURS.spark, event.hit === 'glance' ? 0.6 : 1.3),
    );
  say(sky, event.target, ...VERDICTS[event.hit], clock + TIMES.tracer);
  return TIMES.burst;
}

export function showLaunch(
  sky: Sky,
  { craft, target }: EventOf<'launched'>,
  clock: number,
): number {
  const { at, heading } = poseOf(sky, craft, clock);
  const pose = midFlight(at, poseOf(sky, target, clock).at);
  const rail = ahead(at, heading, 0.2, 0.6 * sizeOf(sky.view));
  sky.effects.push(
    missileRun(clock, TIMES.launch, [
      rail,
      ahead(rail, heading, 0.8),
      ahead(pose.at, pose.heading, -0.8),
      pose.at,
    ]),
  );
  sky.missile = { pose, from: clock + TIMES.launch };
  return TIMES.launch;
}

export function showDecoy(sky: Sky, { craft }: EventOf<'evaded'>, clock: number): number {
  const from = poseOf(sky, craft, clock).at;
  const at = { x: from.x * 0.8, y: from.y + (from.y > 0 ? -2.9 : 2.9) };
  sky.effects.push({
    start: clock,
    duration: TIMES.evade,
    draw: (stamp, progress) => drawDecoy(stamp, between(from, at, easeOut(progress))),
  });
  sky.decoy = { at, from: clock + TIMES.evade };
  return TIMES.evade;
}

export function showArrival(sky: Sky, event: EventOf<'arrived'>, clock: number): number {
  const target = poseOf(sky, event.target, clock).at;
  const { at, heading } = sky.missile?.pose ?? poseOf(sky, event.craft, clock);
  const decoy = sky.decoy?.at;
  const lure = event.hit === 'decoyed' ? decoy : undefined;
  const end = hasHit(event) ? target : (lure ?? wideOf(at, target));
  const landing = clock + TIMES.chase;
  sky.effects.push(missileRun(clock, TIMES.chase, [at, ahead(at, heading, 1.5), end]));
  if (decoy)
    sky.effects.push({
      start: clock,
      duration: TIMES.chase,
      draw: (stamp) => drawDecoy(stamp, decoy),
    });
  if (hasHit(event) || lure)
    sky.effects.push(...explosion(landing, end, event.hit === 'glance' ? 0.6 : 1.3));
  sky.missile = null;
  sky.decoy = null;
  say(sky, event.target, ...VERDICTS[event.hit], landing);
  return TIMES.chase + (lure ? TIMES.damage : 0);
}

export function showDamage(sky: Sky, { craft, points }: EventOf<'damaged'>, clock: number): number {
  const { at } = poseOf(sky, craft, clock);
  const verdict = sky.callouts.findLast(
    (each) => each.craft === craft && each.start > clock - TIMES.burst,
  );
  say(sky, craft, `${verdict?.text ?? 'Hit'}: ${points}`, verdict?.tone ?? 'light', clock);
  if (isFlying(craftIn(sky.view, craft))) {
    sky.effects.push(...explosion(clock, at, Math.min(1.2, 0.2 + points / 18)));
    return TIMES.damage;
  }
  sky.effects.push(...explosion(clock, at, 2.8), ...explosion(clock + 220, ahead(at, 1, 0.8), 1.6));
  return TIMES.explosion;
}
