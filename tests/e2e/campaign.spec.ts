import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { seriousFaults } from './axe.ts';
import { action, button, playToResult, prompt, test } from './playing.ts';

const SHIP = '<i>Tern</i>';
const FLIGHT_DECK = { x: 20, y: 6 };

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const standing = (page: Page) => page.locator('.standing');
const news = (page: Page) => page.getByRole('dialog', { name: 'From the journal' });
const turnTo = (page: Page, part: string) =>
  page.getByRole('navigation').getByRole('button', { name: part }).click();

// A campaign's address holds no settings, and these must outlast a reload.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const settings = { version: 3, speed: 'instant', renderer: 'canvas' };
    localStorage.setItem('third-law.settings', JSON.stringify(settings));
  }),
);

async function castOff(page: Page) {
  await page.getByLabel('Ship’s name').fill(SHIP);
  await page.getByLabel('Seed').fill('3');
  await button(page, 'Cast off').click();
  await button(page, 'Go aboard').click();
}

async function takeContract(page: Page) {
  await turnTo(page, 'Contracts');
  await button(page, 'Take the contract').first().click();
  await button(page, 'Set out').click();
  await expect(standing(page)).toContainText('Standing off');
  if (await news(page).isVisible()) await button(page, 'Carry on').click();
}

/** The share of his points that each hand has left, by his name. */
async function healthOf(page: Page) {
  await turnTo(page, 'Contracts');
  const tiles = page.getByRole('list', { name: 'Crew' }).getByRole('listitem');
  await expect(tiles.first()).toBeVisible();
  const shares = await tiles.evaluateAll((all) =>
    all.map((tile) => [
      tile.querySelector('button').ariaLabel,
      Number(tile.querySelector<HTMLElement>('.filling').style.getPropertyValue('--share')),
    ]),
  );
  return Object.fromEntries(shares);
}

test('a squad is built, fights, trains, heals, and goes on after a reload', async ({ page }) => {
  await page.goto('#/squads');
  await button(page, /^New squad/).click();
  await page.getByLabel('Squad’s name').fill('Bailiffs');
  await button(page, /^Rifleman/).click();
  for (const role of [/^Gunner/, /^Medic /, /^Technician/]) {
    await button(page, 'Add a soldier').click();
    await button(page, role).click();
  }
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.goto('#/');
  await page.getByRole('link', { name: /^Campaign/ }).click();
  await page.getByRole('combobox', { name: 'Crew' }).selectOption({ label: 'Bailiffs' });
  await castOff(page);

  await turnTo(page, 'Tasks');
  await expect(region(page, 'Haggle')).toContainText(/Botch \d+%/);
  await region(page, 'Haggle').getByRole('button', { name: 'Roll' }).click();
  await expect(
    news(page)
      .getByRole('img', { name: /showing/ })
      .first(),
  ).toBeVisible();
  await button(page, 'Carry on').click();
  await takeContract(page);
  await expect(region(page, 'Boarding party')).toContainText('4 of');
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(button(page, 'Board')).toBeInViewport({ ratio: 1 });
  await button(page, 'Board').click();

  await prompt(page);
  await action(page, 'end-turn').click();
  await prompt(page);
  const log = await page.getByRole('log').textContent();
  await page.reload();
  await prompt(page);
  await expect(page.getByRole('log')).toHaveText(log ?? '');
  await playToResult(page, FLIGHT_DECK);
  await expect(button(page, 'Fight again')).toHaveCount(0);
  await button(page, 'On to the debrief').click();
  await expect(region(page, 'Report')).toContainText(/Contract (won|lost)/);

  await page.getByRole('listitem').filter({ hasText: 'Can train' }).first().click();
  await page.getByText('Learn something new').click();
  await page
    .getByRole('button', { name: /^Raise/, disabled: false })
    .first()
    .click();
  await expect(page.getByRole('status').filter({ hasText: ' raises ' })).toBeVisible();
  expect(await seriousFaults(page), 'a hand’s training').toEqual([]);

  await turnTo(page, 'Debrief');
  await expect(region(page, 'Report')).toBeVisible();
  const isWarned = await button(page, 'To the sickbay').isVisible();
  await button(page, 'Depart').click();
  if (isWarned) await button(page, 'Depart anyway').click();
  await expect(standing(page)).toContainText('In port');
  if (await news(page).isVisible()) await button(page, 'Carry on').click();

  const wounded = await healthOf(page);
  await turnTo(page, 'Sickbay');
  await page.getByRole('radio', { name: 'In hospital' }).click();
  await page.getByRole('slider', { name: 'Days' }).fill('2');
  await button(page, 'Rest 2 days').click();
  await expect(page.getByText('The hospital’s bill.')).toBeVisible();
  const ward = await region(page, 'Sickbay').innerText();

  const account = await standing(page).textContent();
  await page.reload();
  await expect(standing(page)).toHaveText(account ?? '');
  expect(await region(page, 'Sickbay').innerText()).toBe(ward);
  const mended = await healthOf(page);
  expect(Object.keys(wounded).filter((name) => mended[name] > wounded[name])).not.toEqual([]);
  await takeContract(page);

  await button(page, 'Menu').click();
  await expect(region(page, 'Restore points').getByRole('listitem')).toHaveCount(3);
  await button(page, 'Title screen').click();
  await expect(page.getByRole('link', { name: /^Campaign/ })).toContainText(SHIP);
  await button(page, /^Saves/).click();
  await expect(region(page, 'Autosaves').getByRole('listitem')).toHaveCount(0);
});

test('a damaged file is refused, and a sound one takes a slot of its own', async ({ page }) => {
  const slots = region(page, 'Your campaigns').getByRole('listitem');
  const pick = (text: string) =>
    page
      .locator('[type="file"]')
      .setInputFiles({ name: 'mine.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await page.goto('#/campaign');
  await castOff(page);
  await button(page, 'Menu').click();
  await button(page, 'Campaigns').click();
  const before = await slots.innerText();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const text = readFileSync(await file.path(), 'utf8');

  await pick(text.replace(/"money":\d+/, '"money":999999'));
  await expect(page.getByRole('alert')).toContainText(/mine.json: .*damaged or edited/);
  await page.reload();
  expect(await slots.innerText()).toBe(before);

  await pick(text);
  await button(page, 'Menu').click();
  await button(page, 'Campaigns').click();
  await expect(slots).toHaveCount(2);
  await button(page, 'Delete').first().click();
  expect(await seriousFaults(page), 'a confirmation').toEqual([]);
  await button(page, 'Delete it').click();
  await expect(slots).toHaveCount(1);
  expect(await slots.innerText()).toBe(before);
});
