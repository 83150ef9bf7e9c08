import type { EventOf } from '../../battle/events.ts';
import { type Figure, isFallen } from '../../battle/figure.ts';
import { distance, STILL } from '../../grid/square.ts';
import { ahead, angleOf, bearing, between, easeOut, mix, swell } from '../geometry.ts';
import { COLOURS, SIDE_COLOURS, WOUND_COLOURS } from '../palette.ts';
import { blowUp } from './blasts.ts';
import { DROP_TIME, fall } from './fall.ts';
import { turnTo } from './heading.ts';
import { ripple } from './particles.ts';
import { traceRound } from './rounds.ts';
import type { Script } from './script.ts';

const FADE_TIME = 260;
const POSE_TIME = 150;
const ROUT_TIME = 700;
const ADRIFT_TIME = 1700;

/** Smooths whatever else changed with the picture: who can be seen, and how each is posed. */
export function animateChanges(script: Script, leaving: Figure['id'] | null): void {
  const { before, after } = script;
  for (const figure of after.figures) {
    const former = before.figures.find(({ id }) => id === figure.id);
    if (!former) {
      script.act(figure.id, 0, FADE_TIME, (_, progress) => ({ alpha: progress }));
      ripple(script, 0, figure.at, SIDE_COLOURS[figure.side], [2, 1]);
    } else if (former.pose !== figure.pose || former.floating !== figure.floating) {
      script.act(figure.id, 0, isFallen(figure) ? DROP_TIME : POSE_TIME, (_, progress) => ({
        former: { figure: former, share: 1 - progress },
      }));
    }
  }
  for (const figure of before.figures) {
    if (figure.id === leaving || after.figures.some(({ id }) => id === figure.id)) continue;
    script.keep(figure, FADE_TIME);
    script.act(figure.id, 0, FADE_TIME, (_, progress) => ({ alpha: 1 - progress }));
  }
}

export function animateFate(script: Script, { soldier, status }: EventOf<'statusChanged'>): number {
  const figure = script.figure(soldier);
  if (!figure) return 0;
  // Nothing he was doing may outlast this, least of all holding up his gun.
  script.theatre.acts = script.theatre.acts.filter((act) => act.soldier !== soldier);
  switch (status) {
    case 'down':
    case 'dead':
      if (figure.vehicle) return blowUp(script, figure.at, status === 'dead');
      return fall(script, figure, status === 'dead' ? WOUND_COLOURS.mortal : WOUND_COLOURS.severe);
    case 'routed':
      return rout(script, figure);
    case 'adrift':
      return driftAway(script, figure);
    case 'escaped':
      script.keep(figure, ROUT_TIME);
      script.act(figure.id, 0, ROUT_TIME, (_, progress) => ({ alpha: 1 - progress }));
      ripple(script, 0, figure.at, COLOURS.objective, [2, 0.6]);
      return ROUT_TIME;
  }
}

/** He runs from the nearest enemy in sight, as far as the walls let him, and fades. */
function rout(script: Script, figure: Figure): number {
  const { at, id, side } = figure;
  const [threat] = script.after.figures
    .filter((other) => other.side !== side && !isFallen(other))
    .toSorted((a, b) => distance(a.at, at) - distance(b.at, at));
  const angle = threat ? bearing(threat.at, at) : angleOf(figure.facing) + Math.PI;
  const end = ahead(traceRound(script.after.board, at, angle, 3).at, angle, -0.4);
  turnTo(script.theatre, figure, angle, script.span(0, 140));
  script.keep({ ...figure, pose: 'standing', weapon: null }, ROUT_TIME);
  script.act(id, 0, ROUT_TIME, (_, progress) => ({
    at: between(at, end, progress ** 1.5),
    stride: swell(progress * 6),
    alpha: Math.min(1, (1 - progress) * 2),
  }));
  return ROUT_TIME * 0.8;
}

/** He carries on the way he was going, tumbling, and dwindles. */
function driftAway(script: Script, figure: Figure): number {
  const { run } = script.theatre;
  const { width, height } = script.after.board;
  const flight = run?.soldier === figure.id ? run : null;
  const at = flight?.reached ?? figure.at;
  const angle = flight
    ? bearing(flight.from, flight.to)
    : bearing({ x: width / 2, y: height / 2 }, at);
  const tumble = script.reducedMotion ? 0 : 7;
  script.keep({ ...figure, floating: true, velocity: STILL }, ADRIFT_TIME);
  script.act(figure.id, 0, ADRIFT_TIME, (stance, progress) => ({
    at: ahead(at, angle, 5 * mix(progress, easeOut(progress), 0.6)),
    angle: stance.angle + progress * tumble,
    scale: mix(1, 0.35, progress),
    alpha: Math.min(1, (1 - progress) * 2.5),
  }));
  return ADRIFT_TIME / 2;
}
