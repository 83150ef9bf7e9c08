import type { EventOf } from '../../battle/events.ts';
import { distance, type Point, same } from '../../grid/square.ts';
import { isMount } from '../../roster/vehicles.ts';
import { WEAPONS } from '../../roster/weapons.ts';
import { ahead, bearing, between, mix } from '../geometry.ts';
import { aimPoint, LEAN } from '../lean.ts';
import { CONE_HALF_ANGLE } from '../overlay/cone.ts';
import { randomIn } from './particles.ts';
import { faceOf, type Landing, traceRound } from './rounds.ts';
import type { Script } from './script.ts';

/** One projectile of an attack. */
export interface Round extends Landing {
  /** Milliseconds after the first. */
  readonly delay: number;
}

/** Milliseconds between the reports that are heard. A sweep shows two rounds to each. */
const BURST_INTERVAL = 72;
const SWEEP_INTERVAL = BURST_INTERVAL / 2;
const SWEEP_ROUNDS = 10;
const BURST_ROUNDS = 3;
const PELLETS = 6;
/** How far a stray round is followed beyond its target, in squares. */
const OVERSHOOT = 9;

/** What an attack did, from the events still to come. Null if its target is out of sight. */
function outcomeOf(script: Script, shot: EventOf<'fired'>): EventOf<'struck'> | null {
  for (const { event } of script.upcoming) {
    if (event.type === 'struck') return event.attacker === shot.soldier ? event : null;
    if (['fired', 'thrown', 'swung', 'moved', 'turnBegan'].includes(event.type)) break;
  }
  return null;
}

function isSweep({ mode }: EventOf<'fired'>): boolean {
  return mode === 'auto' || mode === 'blind';
}

/** The point that a shot is fired at: the middle of a sweep, or as much of its target as shows. */
export function markOf({ after }: Script, shot: EventOf<'fired'>): Point {
  const { from, toward } = shot;
  return isSweep(shot) ? toward : between(toward, aimPoint(after.board, from, toward), LEAN);
}

/** Where each round of an attack will land, so that what is shown agrees with the dice. */
export function volleyOf(script: Script, shot: EventOf<'fired'>, muzzle: Point): Round[] {
  const { board } = script.after;
  const mark = markOf(script, shot);
  const range = Math.max(1, distance(shot.from, mark));
  const axis = bearing(shot.from, mark);
  const stray = (aside: number): Landing => {
    const passing = ahead(shot.from, axis + aside, range + 1);
    return traceRound(board, muzzle, bearing(muzzle, passing), range + OVERSHOOT);
  };
  if (isSweep(shot)) {
    return Array.from({ length: SWEEP_ROUNDS }, (_, index) => ({
      ...stray(mix(-1, 1, (index + Math.random()) / SWEEP_ROUNDS) * CONE_HALF_ANGLE),
      delay: index * SWEEP_INTERVAL,
    }));
  }

  const outcome = outcomeOf(script, shot);
  const isHit = outcome?.impact === 'armour' || outcome?.impact === 'wound';
  const near = (at: Point, spread: number): Point => ahead(at, axis, 0, randomIn(-spread, spread));
  const land = (): Landing => {
    if (isHit) {
      const stands = script.figure(outcome.soldier)?.at ?? shot.toward;
      const body = same(stands, shot.toward) ? mark : stands;
      return { at: near(ahead(body, axis, -0.15), 0.14), onTerrain: false };
    }
    if (outcome?.impact === 'cover' && outcome.cover) {
      return { at: near(faceOf(outcome.cover, shot.from), 0.24), onTerrain: true };
    }
    const wide = outcome ? randomIn(0.45, 0.75) : randomIn(0, 0.2);
    return stray(Math.atan(wide / range) * (Math.random() < 0.5 ? -1 : 1));
  };
  const pellets = !isMount(shot.weapon) && WEAPONS[shot.weapon].class === 'shotgun' ? PELLETS : 1;
  const shots = shot.mode === 'burst' || shot.weapon === 'autocannon' ? BURST_ROUNDS : 1;
  return Array.from({ length: shots * pellets }, (_, index) => ({
    ...land(),
    delay: Math.floor(index / pellets) * BURST_INTERVAL,
  }));
}
