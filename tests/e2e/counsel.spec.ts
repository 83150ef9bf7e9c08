import { expect } from '@playwright/test';
import { action, button, pointAt, prompt, QUICK, test } from './playing.ts';

const region = (page, name: string) => page.getByRole('region', { name, exact: true });
const options = (panel) => panel.getByRole('list', { name: 'Options' }).getByRole('button');
const thinking = (page) => region(page, 'The AI’s thinking');

/** How many of the board's pixels have the red of a threat's mark. */
const redPixels = (page) =>
  page.locator('.board > div > canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      if (data[at] > 150 && data[at + 1] < 110 && data[at + 2] < 110) count++;
    return count;
  });

test.describe('at full resolution', () => {
  test.use({ deviceScaleFactor: 1 });

  test('threats, a hint and the AI’s thinking, in the open', async ({ page }) => {
    await page.goto(`?scenario=cargo-bay&seed=7&sides=human,hard&fog=off&${QUICK}`);
    await prompt(page);
    const plain = await redPixels(page);
    await button(page, 'Threats').click();
    await expect(region(page, 'Threats')).toContainText('Where he stands:');
    await expect.poll(() => redPixels(page)).toBeGreaterThan(plain + 1000);
    await pointAt(page, { x: 17, y: 8 });
    await expect(region(page, 'Threats')).toContainText(/That square: \d+% harm/);

    await page.keyboard.press('?');
    await expect(options(region(page, 'Hint')).first()).toContainText(/Best.*\d/);
    const log = await region(page, 'Dice log').innerText();
    await button(page, 'Do it').click();
    await expect(region(page, 'Hint')).toBeHidden();
    await expect.poll(() => region(page, 'Dice log').innerText()).not.toBe(log);

    await prompt(page);
    await button(page, 'AI’s thinking').click();
    await expect(thinking(page)).toContainText(/Hard AI.*Taken/s);
    await button(page, 'Earlier decision').click();
    await expect(page.getByText('The board before this order')).toBeVisible();
    await button(page, 'Back to now').click();
    await expect(region(page, 'Preview')).toBeVisible();
  });
});

test('with fog, the AI’s thinking waits for the replay of the finished battle', async ({
  page,
}) => {
  await page.goto(`?${QUICK}`);
  await button(page, /^Skirmish/).click();
  await page.getByLabel('Seed').fill('7');
  await button(page, 'Briefing').click();
  await page.getByLabel('Easy').check();
  await button(page, 'Begin').click();
  await expect(page).toHaveURL(/sides=human,easy/);
  await prompt(page);
  await page.keyboard.press('*');
  await expect(thinking(page)).toContainText('waits for the replay');
  while ((await prompt(page)) === 'orders') await action(page, 'end-turn').click();
  await button(page, 'Watch the replay').click();
  await button(page, 'Later decision').click();
  await expect(thinking(page)).toContainText(/Easy AI.*1 of.*Taken/s);
  await options(thinking(page)).last().hover();
  await expect(page.getByText('What the AI knew')).toBeVisible();
});
