import type { Page } from '@playwright/test';
import { watchFrames } from './frame-log.ts';

/** Each waits for a person, and those on a deck are in zero g, where soldiers are slowest to settle. */
export const IDLE_BOARDS = {
  battle: '?scenario=cargo-bay&seed=1&sides=human,human',
  sandbox: '#/sandbox',
  dogfight: '?scenario=dogfight&seed=1&sides=human,normal',
  'ship duel': '?scenario=ship-duel&seed=1&sides=human,normal',
} as const;

const SETTLING_TIME = 4000;
const WATCHING_TIME = 2000;

/** How many frames a board draws when it has been left alone for a while. */
export async function idleFrames(page: Page, link: string): Promise<number> {
  const takeFrames = await watchFrames(page);
  await page.goto(link);
  await page
    .locator('main[data-phase]:not([data-phase="loading"], [data-phase="playing"])')
    .waitFor();
  await page.waitForTimeout(SETTLING_TIME);
  if ((await takeFrames()).length === 0) throw new Error(`Nothing was seen to be drawn at ${link}`);
  await page.waitForTimeout(WATCHING_TIME);
  return (await takeFrames()).length;
}
