import type { CDPSession, Page } from '@playwright/test';
import { takeCensus } from './census.ts';

/** What the page holds at the title, after collecting its garbage. */
export type Holdings = Readonly<Record<string, number>>;

/** Short battles, in and out of gravity. */
const SCENARIOS = ['cargo-bay', 'point-of-honour', 'hull-walk', 'blowout'];
export const WARM_UP_BATTLES = 8;
export const BATTLES = 20;
/** Each battle is first begun with its motion and sound and left after so long, then played whole. */
const ANIMATED_TIME = 700;
/** Long enough for sounds to fade and their timers to run out. */
const SETTLING_TIME = 2500;

async function countOf(session: CDPSession, kind: string): Promise<number> {
  const objectGroup = 'count';
  const { result } = await session.send('Runtime.evaluate', {
    expression: `${kind}.prototype`,
    objectGroup,
  });
  const { objects } = await session.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId ?? '',
    objectGroup,
  });
  await session.send('Runtime.releaseObjectGroup', { objectGroup });
  return Number(objects.description?.match(/\d+/));
}

async function holdingsOf(page: Page, session: CDPSession): Promise<Holdings> {
  await page.waitForTimeout(SETTLING_TIME);
  // Each count collects the garbage first.
  const canvases = await countOf(session, 'HTMLCanvasElement');
  const sounds = await countOf(session, 'AudioNode');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  const kinds = [...(await takeCensus(session))].map(([kind, size]) => [
    `  ${kind}`,
    Math.round(size / 1000),
  ]);
  return {
    'heap, kB': Math.round(usedSize / 1000),
    ...Object.fromEntries(kinds),
    nodes,
    listeners: jsEventListeners,
    canvases,
    workers: page.workers().length,
    'sound nodes': sounds,
  };
}

/** Goes to an address as the browser's Back and Forward do, without loading the page again. */
async function follow(page: Page, link: string): Promise<void> {
  await page.evaluate((address) => {
    history.pushState(null, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
  }, link);
}

async function playBattles(page: Page, first: number, count: number): Promise<void> {
  for (let seed = first; seed < first + count; seed++) {
    const link = `?scenario=${SCENARIOS[seed % SCENARIOS.length]}&seed=${seed}&sides=normal,rush`;
    await follow(page, `${link}&speed=fast`);
    await page.locator('main[data-phase="playing"]').waitFor();
    await page.waitForTimeout(ANIMATED_TIME);
    await follow(page, `${link}&speed=instant`);
    // Waiting on an element would give a handle to it, which keeps its whole battle alive.
    await page.waitForFunction(() => document.querySelector('main[data-phase="over"]') !== null);
    await follow(page, '?speed=instant');
    await page.locator('.title-art').waitFor();
  }
}

/** What is held once the code is warm, and again after twenty more battles in the same page. */
export async function leftovers(page: Page): Promise<readonly [Holdings, Holdings]> {
  const session = await page.context().newCDPSession(page);
  await page.goto('?speed=instant');
  // A browser lets a page make sound only after a press.
  await page.getByRole('heading', { name: 'Third Law' }).click();
  await playBattles(page, 0, WARM_UP_BATTLES);
  const before = await holdingsOf(page, session);
  await playBattles(page, WARM_UP_BATTLES, BATTLES);
  return [before, await holdingsOf(page, session)];
}
