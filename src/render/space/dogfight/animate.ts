import { distance } from '../../../grid/square.ts';
import type { DogfightEvent, EventOf } from '../../../space/dogfight/events.ts';
import { craftIn, isStation } from '../../../space/dogfight/state.ts';
import { STUNTS, SYSTEMS } from '../../../space/dogfight/tables.ts';
import type { CraftId, FightEvent } from '../../../space/events.ts';
import { ahead, bearing, between } from '../../geometry.ts';
import { wave } from '../../motion/props.ts';
import { COLOURS } from '../../palette.ts';
import { plume, sparks } from './effects.ts';
import { type Route, resting } from './flight.ts';
import { formationOf, type Pose } from './formation.ts';
import { showArrival, showDamage, showDecoy, showGuns, showLaunch } from './gunplay.ts';
import { poseOf, type Sky, say } from './sky.ts';
import { TIMES } from './timing.ts';

type Detours = Readonly<Record<CraftId, readonly Pose[]>>;

/** With reduced motion the craft is at its last pose at once. */
function routeThrough(sky: Sky, poses: Route['poses'], start: number, duration: number): Route {
  return sky.reducedMotion ? resting(poses.at(-1) ?? poses[0]) : { poses, start, duration };
}

/** Flies every craft to its place, some by way of other poses. Returns 0 if none has to move. */
function reform(sky: Sky, clock: number, duration: number, detours: Detours = {}): number {
  let wait = 0;
  sky.routes = formationOf(sky.view).map((place, id) => {
    const [from, via = []] = [poseOf(sky, id, clock), detours[id]];
    if (via.length === 0 && distance(from.at, place.at) < 0.01) return resting(place);
    wait = duration;
    return routeThrough(sky, [from, ...via, place], clock, duration);
  });
  return wait;
}

/** A sidestep, toward the middle of the field. */
function jink({ at, heading }: Pose): Pose {
  return { at: { x: at.x, y: at.y + (at.y > 0 ? -1.2 : 1.2) }, heading };
}

function showManoeuvre(
  sky: Sky,
  { craft, target, won }: EventOf<'manoeuvred'>,
  clock: number,
): number {
  const [own, his] = [poseOf(sky, craft, clock), poseOf(sky, target, clock)];
  const isChasing = Math.cos(own.heading - his.heading) > 0;
  const isFixed = isStation(craftIn(sky.view, target));
  const wide = ahead(between(own.at, his.at, 0.65), bearing(own.at, his.at), 0, -1.9);
  const overshoot = isChasing || won ? [] : [{ at: wide, heading: own.heading + Math.PI }];
  const weave = isChasing && won ? [jink(own)] : overshoot;
  const wait = reform(sky, clock, TIMES.manoeuvre, {
    [craft]: weave,
    [target]: isFixed ? [] : [jink(his)],
  });
  if (!won) say(sky, target, 'Shakes him off', 'neutral', clock + wait / 2);
  else say(sky, craft, isFixed ? 'Lined up' : 'On his tail', 'good', clock + wait * 0.7);
  return wait;
}

function showStunt(
  sky: Sky,
  { craft, target, stunt, won }: EventOf<'stunted'>,
  clock: number,
): number {
  const [own, his] = [poseOf(sky, craft, clock), poseOf(sky, target, clock)];
  say(sky, craft, `${STUNTS[stunt].name}${won ? '' : ' fails'}`, won ? 'good' : 'neutral', clock);
  if (!won || stunt === 'reversal')
    return reform(sky, clock, TIMES.stunt, { [craft]: [jink(own)] });
  const near = { at: between(own.at, his.at, 0.32), heading: own.heading };
  if (stunt === 'close') {
    // He stays there to fire, until the next change of places.
    sky.routes[craft] = routeThrough(sky, [own, near], clock, TIMES.reform);
    return TIMES.reform;
  }
  const flipped = { ...near, heading: own.heading + Math.PI };
  sky.effects.push(plume(clock + TIMES.stunt * 0.6, between(near.at, his.at, 0.3), his.at));
  reform(sky, clock, TIMES.stunt * 1.7, { [craft]: [flipped, flipped, flipped] });
  return TIMES.stunt;
}

function showSending(sky: Sky, craft: CraftId, clock: number): number {
  const { at, heading: angle } = poseOf(sky, craft, clock);
  for (const delay of [0, 150, 300])
    sky.effects.push({
      start: clock + delay,
      duration: TIMES.reform,
      draw: (stamp, progress) =>
        stamp(wave(COLOURS.objective), {
          at,
          angle,
          scale: 2.5 + progress * 4,
          alpha: 1 - progress,
        }),
    });
  return TIMES.damage;
}

/** Starts an event's animation, with the sky's view already the one after it. Returns the wait. */
export function animate(sky: Sky, event: FightEvent<DogfightEvent>, clock: number): number {
  switch (event.type) {
    case 'revealed':
      return TIMES.reveal;
    case 'manoeuvred':
      return showManoeuvre(sky, event, clock);
    case 'stunted':
      return showStunt(sky, event, clock);
    case 'fired':
      return showGuns(sky, event, clock);
    case 'launched':
      return showLaunch(sky, event, clock);
    case 'evaded': {
      if (event.by === 'decoy') return showDecoy(sky, event, clock);
      const from = poseOf(sky, event.craft, clock);
      sky.routes[event.craft] = routeThrough(sky, [from, jink(from)], clock, TIMES.evade);
      return TIMES.evade;
    }
    case 'arrived':
      return showArrival(sky, event, clock);
    case 'damaged':
      return showDamage(sky, event, clock);
    case 'disabled':
      sky.effects.push(sparks(clock, poseOf(sky, event.craft, clock).at, COLOURS.charge, 1.6));
      say(sky, event.craft, `${SYSTEMS[event.system].name} out`, 'mortal', clock);
      return TIMES.reveal;
    case 'repaired':
      say(sky, event.craft, `${SYSTEMS[event.system].name} mended`, 'good', clock);
      return TIMES.damage;
    case 'sent':
      return showSending(sky, event.craft, clock);
    case 'closed':
      return reform(sky, clock, TIMES.reform);
    default:
      return 0;
  }
}
