import type { Tone } from '../../../battle/prospect.ts';
import type { Point } from '../../../grid/square.ts';
import type { Dogfight } from '../../../space/dogfight/state.ts';
import type { CraftId } from '../../../space/events.ts';
import { ahead, bearing, between, ORIGIN } from '../../geometry.ts';
import type { Stamp } from '../../sprite.ts';
import { poseOn, type Route, resting } from './flight.ts';
import { formationOf, type Pose } from './formation.ts';

export interface Effect {
  readonly start: number;
  readonly duration: number;
  draw(stamp: Stamp, progress: number): void;
}

export interface Callout {
  readonly craft: CraftId;
  readonly text: string;
  readonly tone: Tone;
  readonly start: number;
}

/** All that the scene has in the air. Events change it, and a frame reads it. */
export interface Sky {
  readonly reducedMotion: boolean;
  view: Dogfight;
  routes: Route[];
  effects: Effect[];
  callouts: Callout[];
  /** A missile hangs part of the way there from the time `from`, while its target chooses. */
  missile: { readonly pose: Pose; readonly from: number } | null;
  decoy: { readonly at: Point; readonly from: number } | null;
}

export function poseOf({ routes }: Sky, craft: CraftId, clock: number): Pose {
  const route = routes[craft];
  return route ? poseOn(route, clock) : { at: ORIGIN, heading: 0 };
}

/** Where a missile waits on its way from one craft to another. */
export function midFlight(from: Point, to: Point): Pose {
  const at = ahead(between(from, to, 0.5), bearing(from, to), 0, 0.7);
  return { at, heading: bearing(from, to) };
}

/** A view with nothing in motion. */
export function stillSky(view: Dogfight, reducedMotion: boolean): Sky {
  const poses = formationOf(view);
  const [task] = view.result ? [] : view.agenda;
  const [from, to] = task?.kind === 'evade' ? [poses[task.from], poses[task.craft]] : [];
  return {
    reducedMotion,
    view,
    routes: poses.map(resting),
    effects: [],
    callouts: [],
    missile: from && to ? { pose: midFlight(from.at, to.at), from: 0 } : null,
    decoy: null,
  };
}

/** Words over a craft, in place of any before them. */
export function say(sky: Sky, craft: CraftId, text: string, tone: Tone, start: number): void {
  sky.callouts = [
    ...sky.callouts.filter((each) => each.craft !== craft),
    { craft, text, tone, start },
  ];
}
