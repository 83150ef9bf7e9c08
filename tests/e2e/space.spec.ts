import { expect, type Page } from '@playwright/test';
import { button, preview, prompt, QUICK, test } from './playing.ts';

// Without a graphics card, every frame costs by the pixel.
test.use({ viewport: { width: 1100, height: 640 } });

const orders = (page: Page) => page.getByRole('region', { name: 'Orders' });
const result = (page: Page) => page.getByRole('dialog', { name: 'Result' });
const log = (page: Page) => page.getByRole('log');

/** Gives the order that is offered, after picking the first option that takes him at the enemy. */
async function giveOrder(page: Page) {
  const bold = orders(page).locator('[data-refused=false]', { hasText: /^(Full attack|Close)/ });
  if (await bold.count()) await bold.first().click();
  await orders(page).locator('[data-action]').click();
}

async function playToResult(page: Page) {
  for (let phase = await prompt(page); phase !== 'over'; phase = await prompt(page)) {
    expect(phase).toBe('orders');
    await giveOrder(page);
  }
  await expect(result(page)).toContainText(/Victory|Defeat|A draw/);
}

for (const [name, opponent] of [
  ['Dogfight', 'Claim jumpers'],
  ['Ship duel', 'Vesta Guard'],
]) {
  test(`a ${name.toLowerCase()} is set up, reloaded, played to its end and replayed`, async ({
    page,
  }) => {
    await page.goto(`?${QUICK}`);
    await button(page, new RegExp(`^${name}`)).click();
    await page.getByRole('combobox', { name: opponent }).selectOption('rush');
    await page.getByLabel('Seed').fill('7');
    await button(page, 'Launch').click();
    await prompt(page);
    await expect(preview(page)).toContainText('Exact odds');
    await giveOrder(page);
    await prompt(page);
    const before = await log(page).innerText();
    await page.reload();
    await prompt(page);
    expect(await log(page).innerText()).toBe(before);
    await playToResult(page);

    const ending = await log(page).getByRole('listitem').last().innerText();
    await button(page, 'Watch the replay').click();
    await button(page, 'Step').click();
    await expect(page.getByText(/^command 1 of/)).toBeVisible();
    await page.keyboard.press('End');
    await expect(log(page)).toContainText(ending);
    await log(page).getByRole('link', { name: 'Open in lab' }).last().click();
    await expect(page.locator('.roll-verdict')).toBeVisible();
  });
}

for (const scenario of ['dogfight', 'ship-duel']) {
  test(`in a hot-seat ${scenario} the second player sees nothing of the first’s orders`, async ({
    page,
  }) => {
    const shownAfter = async (pick: 'first' | 'last') => {
      await page.goto('./');
      await page.goto(`?scenario=${scenario}&seed=1&sides=human,human&${QUICK}`);
      await button(page, 'Ready').click();
      await orders(page).getByRole('group').first().getByRole('radio')[pick]().check();
      await orders(page).locator('[data-action]').click();
      await expect(page.getByRole('region', { name: 'Hand-over' })).toContainText(
        'Pass the screen',
      );
      await expect(log(page)).toHaveCount(0);
      await button(page, 'Ready').click();
      await expect(orders(page)).toBeVisible();
      return page.locator('.hud').innerText();
    };
    expect(await shownAfter('first')).toBe(await shownAfter('last'));
    await orders(page).locator('[data-action]').click();
    await expect(page.getByRole('heading', { name: 'Both may look now' })).toBeVisible();
  });

  test(`the lesson ${scenario} is completed by what the coach points out`, async ({ page }) => {
    // At instant speed the scene would animate nothing.
    await page.goto(`?speed=fast&renderer=canvas#/lessons/${scenario}`);
    while ((await prompt(page)) === 'orders') {
      if (await button(page, 'Show me').count()) await button(page, 'Show me').click();
      await expect(page.locator('[data-pointed]').first()).toBeVisible();
      while (await page.locator('label[data-pointed]').count())
        await page.locator('label[data-pointed]').first().click();
      await page.locator('button[data-pointed]').click();
    }
    await expect(page.getByRole('heading', { name: 'Lesson complete' })).toBeVisible();
  });
}
