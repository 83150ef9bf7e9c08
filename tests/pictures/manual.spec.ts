// Takes the manual's pictures: `npm run pictures`.
import { type Page, test } from '@playwright/test';
import { seededFaces } from '../../src/dice/generator.ts';
import { startBattle } from '../../src/index.ts';
import { buySquad } from '../../src/squad/buy.ts';
import { writeSquad } from '../../src/squad/file.ts';
import { action, button, pointAt, prompt } from '../e2e/playing.ts';

const LARGEST_PICTURE = 120_000;
const SETTLING_MS = 1200;

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    localStorage['third-law.settings'] ??= '{"showsTips":false,"renderer":"canvas"}';
  }),
);

/** Writes the best JPEG that is small enough. */
async function take(page: Page, name: string) {
  await page.waitForTimeout(SETTLING_MS);
  const path = `docs/pictures/${name}.jpg`;
  for (let quality = 80; quality > 0; quality -= 4)
    if ((await page.screenshot({ path, quality })).length <= LARGEST_PICTURE) return;
}

async function openFile(page: Page, text: string) {
  await page.goto('./');
  const file = { name: 'picture.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.locator('[type="file"]').setInputFiles(file);
}

/** Takes up a battle just as the first side would fire a burst, and gives the target's square. */
async function beforeBurst(page: Page, fromRound: number) {
  const battle = startBattle({ scenario: 'cargo-bay', seed: 7, fog: false });
  let command = battle.ask('normal');
  const isDue = () => battle.sideToPlay() === 0 && battle.view(0).round >= fromRound;
  while (!(isDue() && command.action === 'burst')) {
    battle.execute(command);
    command = battle.ask('normal');
  }
  await openFile(page, battle.save());
  await prompt(page);
  await action(page, 'burst').click();
  return battle.view(0).soldiers[command.target].at;
}

test('title', async ({ page }) => {
  await page.goto('./');
  await page.locator('.title-board canvas').waitFor();
  await page.waitForTimeout(4000);
  await take(page, 'title');
});

test('battle', async ({ page }) => {
  await pointAt(page, await beforeBurst(page, 3));
  await take(page, 'battle');
});

test.describe(() => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('phone', async ({ page }) => {
    const target = await beforeBurst(page, 4);
    await page.waitForTimeout(SETTLING_MS);
    await pointAt(page, target);
    await take(page, 'phone');
  });
});

test('lab', async ({ page }) => {
  const shot = 'weapon=assault-rifle&skill=3&quality=8&squares=5&armour=vest&faces=14,12,6';
  await page.goto(`#/lab/fused.shot?${shot}`);
  await page.locator('.roll-verdict').waitFor();
  await take(page, 'lab');
});

test('editor', async ({ page }) => {
  await page.goto('#/editor');
  await button(page, /^New/).click();
  await button(page, 'Blowout').click();
  await take(page, 'editor');
});

test('squad', async ({ page }) => {
  await openFile(page, writeSquad(buySquad(7000, seededFaces(1))));
  await page.getByRole('radio', { name: 'Gear', exact: true }).check();
  await take(page, 'squad');
});

test('campaign', async ({ page }) => {
  await page.goto('./');
  await page.locator('[type="file"]').setInputFiles('tests/fixtures/campaign-v1.json');
  await button(page, 'Take the contract').first().waitFor();
  await take(page, 'campaign');
});

test('dogfight', async ({ page }) => {
  await page.goto('?scenario=dogfight-pairs&seed=1&sides=human,normal');
  for (let given = 0; given < 2; given++) {
    await prompt(page);
    await page.getByRole('region', { name: 'Orders' }).locator('[data-action]').click();
  }
  await prompt(page);
  await take(page, 'dogfight');
});
