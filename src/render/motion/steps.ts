import type { BattleEvent, EventOf, Manner } from '../../battle/events.ts';
import type { Figure } from '../../battle/figure.ts';
import { distance, same } from '../../grid/square.ts';
import { ahead, BOTH_WAYS, bearing, between, hermite, swell } from '../geometry.ts';
import { COLOURS } from '../palette.ts';
import type { Moment } from '../stage.ts';
import { ripple, smoke } from './particles.ts';
import type { Script } from './script.ts';
import type { Run, Stance, Theatre } from './theatre.ts';

type Step = EventOf<'moved'>;

/** Milliseconds to cross one square. */
const STEP_TIMES: Readonly<Record<Manner, number>> = {
  walk: 135,
  crawl: 240,
  jet: 150,
  drive: 120,
  dive: 150,
  push: 110,
  drift: 120,
  slide: 130,
};
/** A step that starts from rest or comes to it takes this much longer. */
const EASING_COST = 0.25;
/** A step carries on from the last one's end if it is played within this many milliseconds. */
const GRACE = 90;

/** Events that take no time, and so do not break a run of steps. */
const SILENT: readonly BattleEvent['type'][] = [
  'turnSpent',
  'changed',
  'rolled',
  'spotted',
  'lost',
  'watchEnded',
];

function isFlight(manner: Manner): boolean {
  return manner === 'push' || manner === 'drift' || manner === 'slide';
}

function runContinuedBy({ run }: Theatre, step: Step): Run | null {
  const continues = run?.soldier === step.soldier && run.taken < run.steps;
  return continues && same(run.reached, step.from) ? run : null;
}

export function isMidRun(theatre: Theatre, step: Step): boolean {
  return runContinuedBy(theatre, step) !== null;
}

/** When a step begins: exactly as the one before it ended, so that timers leave no stutter. */
export function startOfStep(theatre: Theatre, step: Step, now: number): number {
  const run = runContinuedBy(theatre, step);
  return run && now - run.until < GRACE ? Math.min(now, run.until) : now;
}

/** A step and those that follow it without a break. */
export function stepsFrom(first: Step, upcoming: readonly Moment[]): Step[] {
  const steps = [first];
  for (const { event } of upcoming) {
    if (SILENT.includes(event.type)) continue;
    if (event.type !== 'moved' || event.soldier !== first.soldier) break;
    if (event.manner !== first.manner || !same(event.from, steps.at(-1)?.to ?? first.to)) break;
    steps.push(event);
  }
  return steps;
}

function beginRun({ upcoming }: Script, first: Step): Omit<Run, 'reached' | 'until'> {
  const steps = stepsFrom(first, upcoming);
  const to = steps.at(-1)?.to ?? first.to;
  return { soldier: first.soldier, from: first.from, to, steps: steps.length, taken: 0 };
}

export function animateStep(script: Script, step: Step): number {
  const figure = script.figure(step.soldier);
  if (!figure) return 0;
  const run = runContinuedBy(script.theatre, step) ?? beginRun(script, step);
  const { duration, stanceAt } = isFlight(step.manner) ? fly(script, step, run) : walk(step, run);
  leaveTrail(script, step, figure);
  const until = script.span(duration, 0).start;
  script.theatre.run = { ...run, taken: run.taken + 1, reached: step.to, until };

  // In mid-run he waits where this step leaves him, until the next one takes over.
  const held = duration + (run.taken + 1 < run.steps ? GRACE : 0);
  script.act(figure.id, 0, held, (stance, progress) =>
    stanceAt(stance.figure, Math.min(1, (progress * held) / duration)),
  );
  return duration;
}

/** Gas from a manoeuvring pack, or dust from under a vehicle. */
function leaveTrail(script: Script, { from, to, manner }: Step, { vehicle }: Figure): void {
  if (manner !== 'jet' && !vehicle) return;
  const back = bearing(to, from);
  for (const share of [0, 0.5]) {
    for (const side of BOTH_WAYS) {
      const at = ahead(between(from, to, share), back, 0.35, side * 0.3);
      const puff = {
        at,
        fan: [back + side * 0.3, 0.2],
        count: 2,
        reach: 0.6,
        duration: 420,
        scale: 0.6,
      } as const;
      smoke(script, share * STEP_TIMES[manner], puff, vehicle ? COLOURS.smoke : COLOURS.bright);
    }
  }
}

interface Movement {
  readonly duration: number;
  stanceAt(figure: Figure, progress: number): Partial<Stance>;
}

type Progress = Pick<Run, 'from' | 'to' | 'steps' | 'taken'>;

/** One straight line at one speed, though the squares under it make a staircase. */
function fly(script: Script, step: Step, { from, to, steps, taken }: Progress): Movement {
  if (taken === 0) ripple(script, 0, from, COLOURS.momentum, [0.6, 1.3]);
  return {
    duration: (STEP_TIMES[step.manner] * distance(from, to)) / steps,
    stanceAt: (figure, progress) => ({
      figure: {
        ...figure,
        floating: true,
        pose: figure.pose === 'ducked' ? 'standing' : figure.pose,
      },
      at: between(from, to, (taken + progress) / steps),
      former: null,
    }),
  };
}

function walk({ from, to, manner }: Step, { steps, taken }: Progress): Movement {
  const [isFirst, isLast] = [taken === 0, taken === steps - 1];
  const stretch = 1 + (Number(isFirst) + Number(isLast)) * EASING_COST;
  const isLow = manner === 'crawl' || manner === 'dive';
  const foot = taken % 2 === 0 ? 1 : -1;
  return {
    duration: STEP_TIMES[manner] * Math.sqrt(distance(from, to)) * stretch,
    stanceAt(figure, progress) {
      const gone = hermite(progress, isFirst ? 0 : stretch, isLast ? 0 : stretch);
      return {
        figure: {
          ...figure,
          pose: isLow ? 'prone' : 'standing',
          floating: figure.floating || manner === 'jet',
        },
        at: between(from, to, gone),
        stride: manner === 'walk' || manner === 'drive' ? swell(gone) * foot : 0,
        scale: manner === 'dive' ? 1 + swell(gone) * 0.15 : 1,
        former: null,
      };
    },
  };
}
