import { distance, type Point } from '../../../grid/square.ts';
import { clamp } from '../../../numbers/range.ts';
import { ahead, bearing, between, easeInOut, ORIGIN, turnBetween } from '../../geometry.ts';
import type { Span } from '../../motion/theatre.ts';
import type { Pose } from './formation.ts';

/** A craft's way through some poses. With one pose it is at rest. */
export interface Route extends Span {
  readonly poses: readonly [Pose, ...Pose[]];
}

/** A smaller change of heading is made by drifting, as the camera keeps pace. */
const LEAST_TURN = 1.2;
const REACH = 3.4;
const SWING = 3;
const MIDDLE = 2.5;

export function resting(pose: Pose): Route {
  return { poses: [pose], start: 0, duration: 0 };
}

/** A point on the curve that some points control. */
export function along(points: readonly Point[], progress: number): Point {
  const [first = ORIGIN, ...rest] = points;
  if (rest.length === 0) return first;
  return along(
    rest.map((point, place) => between(points[place] ?? first, point, progress)),
    progress,
  );
}

export function headingAlong(points: readonly Point[], progress: number): number {
  return bearing(along(points, progress - 0.01), along(points, progress + 0.01));
}

function leg(from: Pose, to: Pose, progress: number): Pose {
  const turn = turnBetween(from.heading, to.heading);
  if (Math.abs(turn) < LEAST_TURN) {
    const bank =
      clamp((to.at.y - from.at.y) * Math.cos(from.heading), -2, 2) * progress * (1 - progress);
    return {
      at: between(from.at, to.at, progress),
      heading: from.heading + turn * progress + bank,
    };
  }
  // A turn along one line would be a pivot, so it swings out where there is room, or loops if it ends nearby.
  const room = Math.max(0, SWING - Math.abs(to.at.y - from.at.y) / 2);
  const offset = from.at.y + to.at.y;
  const swing = offset > 0 === Math.abs(offset) < MIDDLE ? room : -room;
  const loop = distance(from.at, to.at) < REACH ? -1 : 1;
  const swung = ({ x, y }: Point, way: number): Point => ({ x, y: y + swing * way });
  const curve = [
    from.at,
    swung(ahead(from.at, from.heading, REACH), 1),
    swung(ahead(to.at, to.heading, -REACH), loop),
    to.at,
  ];
  const tangent = headingAlong(curve, progress);
  const end = progress < 0.5 ? from : to;
  const settling = Math.max(0, Math.abs(progress - 0.5) * 8 - 3);
  return {
    at: along(curve, progress),
    heading: tangent + turnBetween(tangent, end.heading) * settling,
  };
}

export function isUnderWay({ start, duration }: Route, clock: number): boolean {
  return clock < start + duration;
}

export function poseOn(route: Route, clock: number): Pose {
  const { poses, start, duration } = route;
  const last = poses.at(-1) ?? poses[0];
  if (!isUnderWay(route, clock)) return last;
  const flown = easeInOut(clamp((clock - start) / duration, 0, 1)) * (poses.length - 1);
  const place = Math.floor(flown);
  return leg(poses[place] ?? last, poses[place + 1] ?? last, flown - place);
}
