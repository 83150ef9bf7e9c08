import type { Page } from '@playwright/test';
import { decide } from '../../../src/ai/index.ts';
import { NORMAL } from '../../../src/ai/normal/index.ts';
import { startMatch } from '../../../src/match/match.ts';
import { writeSave } from '../../../src/match/save/write.ts';
import type { Scenario } from '../../../src/scenario/schema.ts';
import { usualSkirmish, WATCH } from '../../../src/ui/skirmish.ts';
import { spreadOf } from '../spread.ts';
import { watchFrames } from './frame-log.ts';

export interface Pace {
  readonly renderer: 'Canvas' | 'WebGL';
  /** While the loop runs. It sleeps between movements. */
  readonly framesASecond: number;
  /** All the page's script, the rules and panels too, over the frames drawn. */
  readonly scriptMs: number;
  /** The 95th percentile of the longest animation frame callbacks, one for each frame drawn. */
  readonly drawingMs: number;
  /** All the work of the page's thread, with layout and the painting of pixels, over the frames. */
  readonly threadMs: number;
}

/** Part of a Chromium trace. Times are in microseconds, and `tts` and `tdur` are processor time. */
interface Span {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Missing from a span that the end of the trace cut short. */
  readonly tts: number;
  readonly tdur?: number;
}

const SHOTS_BEFORE = 6;
const WARM_UP_TIME = 3000;
const SCRIPTS = ['FunctionCall', 'RunMicrotasks', 'FireAnimationFrame'];

/** A save of two AIs' battle, from when the shooting has begun. */
export function firefightIn(scenario: Scenario): string {
  const skirmish = { ...usualSkirmish(WATCH, scenario), seed: 1 };
  const match = startMatch(skirmish);
  const shots = (): number => match.events().filter(({ type }) => type === 'fired').length;
  for (
    let side = match.sideToPlay();
    side !== null && shots() < SHOTS_BEFORE;
    side = match.sideToPlay()
  )
    match.execute(decide(NORMAL, skirmish.ruleset, match.view(side), match.decisionSeed()));
  return writeSave({ skirmish, moves: match.moves() });
}

/** The milliseconds that spans cover. One within another is counted once. */
function coveredBy(spans: readonly Span[]): number {
  let [total, reached] = [0, 0];
  for (const { tts, tdur = 0 } of spans.toSorted((a, b) => a.tts - b.tts)) {
    total += Math.max(0, tts + tdur - Math.max(tts, reached));
    reached = Math.max(reached, tts + tdur);
  }
  return total / 1000;
}

/** Reads the milliseconds of processor time that a page's thread has had. */
async function clockOf(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN) * 1000;
  };
}

/** Opens a save, and traces so many milliseconds of it at normal speed. */
export async function paceOf(
  page: Page,
  save: string,
  link: string,
  length: number,
): Promise<Pace> {
  const browser = page.context().browser();
  if (!browser) throw new Error('The page has no browser to trace');
  const takeFrames = await watchFrames(page);
  const threadTime = await clockOf(page);
  await page.goto(link);
  await page.locator('input[type=file]').setInputFiles({
    name: 'firefight.json',
    mimeType: 'application/json',
    buffer: Buffer.from(save),
  });
  await page.locator('main[data-phase="playing"]').waitFor();
  await page.waitForTimeout(WARM_UP_TIME);
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  const [began] = await Promise.all([threadTime(), takeFrames()]);
  await page.waitForTimeout(length);
  const [ended, frames] = await Promise.all([threadTime(), takeFrames()]);
  const spans: Span[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const trace = spans.filter(({ tts }) => tts !== undefined);
  const isCanvas = await page
    .locator('.board > div > canvas')
    .evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d') !== null);

  const callbacks = trace.filter(({ name }) => name === 'FireAnimationFrame');
  const { pid, tid } = callbacks[0] ?? {};
  const scripts = trace.filter(
    (span) => span.pid === pid && span.tid === tid && SCRIPTS.includes(span.name),
  );
  const lengths = callbacks.map(({ tdur = 0 }) => tdur / 1000).sort((a, b) => b - a);
  const gaps = frames.flatMap(({ gap }) => gap ?? []);
  return {
    renderer: isCanvas ? 'Canvas' : 'WebGL',
    framesASecond: (gaps.length * 1000) / gaps.reduce((sum, gap) => sum + gap, 0),
    scriptMs: coveredBy(scripts) / frames.length,
    threadMs: (ended - began) / frames.length,
    drawingMs: spreadOf(lengths.slice(0, frames.length))[1],
  };
}
