import { expect, test as firstVisit } from '@playwright/test';
import { watchFrames } from '../bench/browser/frame-log.ts';
import { BUDGETS, totalOf, weighFirstVisit } from '../bench/browser/weight.ts';
import { button, test } from './playing.ts';

test.use({ viewport: { width: 900, height: 640 } });

firstVisit('the menu and a first battle are within their budgets', async ({ page }) => {
  const { menu, battle } = await weighFirstVisit(page);
  expect([...menu.keys()].join()).toMatch(/\.woff2/);
  expect([...battle.keys()].join()).toMatch(/\.mp3/);
  expect(totalOf(menu)).toBeLessThanOrEqual(BUDGETS.menu);
  expect(totalOf(battle)).toBeLessThanOrEqual(BUDGETS.battle);
});

test('the title’s battle waits when covered, is never saved, and gives way', async ({ page }) => {
  const takeFrames = await watchFrames(page);
  const isDrawing = async () => {
    await takeFrames();
    await page.waitForTimeout(500);
    return (await takeFrames()).length > 0;
  };
  const board = page.locator('.title-board canvas');
  await page.goto('?renderer=canvas');
  await button(page, 'Run the scene').click();
  await expect(board).toBeVisible();
  await expect.poll(isDrawing).toBe(true);

  await button(page, 'Credits').click();
  await expect.poll(async () => (await isDrawing()) || isDrawing()).toBe(false);
  await button(page, 'Close').click();
  await expect.poll(isDrawing).toBe(true);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(board).toHaveCount(0);
  await expect(page.locator('.title-art')).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  await button(page, /^Saves/).click();
  await expect(page.getByRole('heading', { name: 'Saves and replays' })).toBeVisible();
  await expect(page.locator('.save-list li')).toHaveCount(0);
});
