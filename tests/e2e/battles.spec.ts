import { expect } from '@playwright/test';
import { button, playToResult, prompt, QUICK, test } from './playing.ts';

const LOCK = { x: 11, y: 13 };

test('two clicks start a solo battle, which is played to its result', async ({ page }) => {
  // Play draws its own seed, which this keeps the same on every run.
  await page.addInitScript(() => {
    let draws = 0;
    Math.random = () => (++draws * 0.618034) % 1;
  });
  await page.goto(`?${QUICK}`);
  await button(page, /^Play/).click();
  await button(page, 'Begin').click();
  await expect(page.getByRole('region', { name: 'Mission' })).toContainText('zero g');
  await playToResult(page, LOCK);
  await expect(page.getByRole('heading', { name: /Victory|Defeat|A draw/ })).toBeVisible();
  await button(page, 'Title screen').click();
  await expect(page.getByRole('heading', { name: 'Third Law' })).toBeVisible();
});

test('a hot-seat battle is played to its result with no hand-over', async ({ page }) => {
  await page.goto(`?${QUICK}`);
  await button(page, /^Hot-seat/).click();
  await page.getByLabel('Seed').fill('7');
  await button(page, 'Briefing').click();
  await button(page, 'Begin').click();
  expect(await playToResult(page, LOCK)).toBe(0);
});

test('AI against AI can be watched to its result', async ({ page }) => {
  await page.goto(`?scenario=hull-walk&seed=3&sides=normal,normal&${QUICK}`);
  expect(await prompt(page)).toBe('over');
  await expect(page.getByRole('dialog', { name: 'Result' })).toContainText('Seed 3');
});

test('on a phone, no choice that scrolls under the setup’s footer takes its presses', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`?${QUICK}`);
  await button(page, /^Hot-seat/).click();
  const coveredAt = await button(page, 'Briefing').evaluate((control) =>
    Array.from(
      { length: document.documentElement.scrollHeight / 20 },
      (_, step) => 20 * step,
    ).filter((top) => {
      scrollTo(0, top);
      const { x, y, width, height } = control.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) !== control;
    }),
  );
  expect(coveredAt).toEqual([]);
});
