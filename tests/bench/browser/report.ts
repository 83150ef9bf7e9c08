import type { Page, ViewportSize } from '@playwright/test';
import { table } from '../../../src/cli/layout.ts';
import { findScenario } from '../../../src/scenario/built-in.ts';
import { twelveASide } from '../scenarios.ts';
import { inMs, verdict } from '../spread.ts';
import { firefightIn, type Pace, paceOf } from './firefight.ts';
import { IDLE_BOARDS, idleFrames } from './idle.ts';
import { BATTLES, leftovers, WARM_UP_BATTLES } from './leftovers.ts';
import { BUDGETS, totalOf, weighFirstVisit } from './weight.ts';

/** Measures something in a page with nothing stored, and closes it. */
export type Visit = <Figure>(
  measure: (page: Page) => Promise<Figure>,
  viewport?: ViewportSize,
) => Promise<Figure>;

const MOST_SCRIPT_MS = 4;
const FEWEST_FRAMES = 30;
const TRACE_TIME = 8000;

export async function reportWeight(visit: Visit): Promise<string> {
  const weights = await visit(weighFirstVisit);
  const rows = (['menu', 'battle'] as const).map((part) => {
    const total = totalOf(weights[part]);
    const figures = [weights[part].size, Math.ceil(total / 1000), BUDGETS[part] / 1000];
    return [part, ...figures.map(String), verdict(total <= BUDGETS[part])];
  });
  return `A first visit, gzipped\n${table([['', 'files', 'kB', 'budget'], ...rows], [1, 2, 3])}`;
}

export async function reportIdle(visit: Visit): Promise<string> {
  const rows = await Promise.all(
    Object.entries(IDLE_BOARDS).map(async ([name, link]) => {
      const frames = await visit((page) => idleFrames(page, link));
      return [name, String(frames), verdict(frames === 0)];
    }),
  );
  return `Frames drawn by an idle board\n${table(rows, [1])}`;
}

export async function reportFirefights(visit: Visit): Promise<string> {
  const blackIce = findScenario('black-ice');
  if (!blackIce) throw new Error('There is no black-ice');
  const [crowded, wide] = [firefightIn(twelveASide()), firefightIn(blackIce)];
  const measure = (save: string, link: string): Promise<Pace> =>
    visit((page) => paceOf(page, save, link, TRACE_TIME));
  const chosen = {
    'cargo-bay': await measure(crowded, './'),
    'black-ice': await measure(wide, './'),
  };
  const { renderer, framesASecond } = chosen['cargo-bay'];
  const other = await measure(crowded, `?renderer=${renderer === 'Canvas' ? 'webgl' : 'canvas'}`);
  const cellsOf = (pace: Pace): string[] => [
    pace.renderer,
    inMs(pace.scriptMs),
    inMs(pace.drawingMs),
    inMs(pace.threadMs),
    pace.framesASecond.toFixed(0),
  ];
  const rows = Object.entries(chosen).map(([name, pace]) => [
    name,
    ...cellsOf(pace),
    `script ${verdict(pace.scriptMs < MOST_SCRIPT_MS)}, rate ${verdict(pace.framesASecond >= FEWEST_FRAMES)}`,
  ]);
  return `12 v 12 firefights, with no graphics card\n${table(
    [
      [
        '',
        'renderer',
        'script, ms a frame',
        'drawing, 95% within',
        'whole thread',
        'frames a second',
      ],
      ...rows,
      [
        'cargo-bay, forced',
        ...cellsOf(other),
        `choice ${verdict(other.framesASecond <= framesASecond)}`,
      ],
    ],
    [2, 3, 4, 5],
  )}`;
}

export async function reportLeftovers(visit: Visit): Promise<string> {
  // Painting is most of the time, and none of what is measured.
  const [before, after] = await visit(leftovers, { width: 720, height: 450 });
  const rows = Object.entries(before).map(([name, held]) => {
    const growth = after[name] - held;
    return [name, ...[held, after[name], growth].map(String), verdict(growth <= 0)];
  });
  const headings = ['', `after ${WARM_UP_BATTLES} battles`, `after ${BATTLES} more`, 'growth'];
  return `Held at the title\n${table([headings, ...rows], [1, 2, 3])}`;
}
