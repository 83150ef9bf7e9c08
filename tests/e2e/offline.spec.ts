import { expect, type Page } from '@playwright/test';
import { startHost } from './host.ts';
import {
  action,
  test as base,
  button,
  playToResult,
  prompt,
  QUICK,
  spareTheProcessor,
} from './playing.ts';

const BATTLE = `?scenario=cargo-bay&seed=7&sides=human,normal&${QUICK}`;
const DUEL = `?scenario=point-of-honour&seed=7&sides=human,normal&${QUICK}`;
const CHANDELIER = { x: 10, y: 7 };

const test = base.extend({
  serviceWorkers: 'allow',
  deviceScaleFactor: 0.25,
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  host: async ({}, use, { project }) => {
    const host = await startHost(project.use.baseURL);
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.address),
});

async function visit(page: Page) {
  await page.goto('./');
  await expect(page.getByText('Ready to play offline.')).toBeVisible({ timeout: 90_000 });
}

test('after one visit to the title, a battle is played offline to its result', async ({
  page: first,
  context,
  host,
}) => {
  await visit(first);
  const devtools = await context.newCDPSession(first);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ scope: host.address, startUrl: host.address });
  // Only a browser with a window makes this offer of its own accord.
  await first.evaluate(() => {
    const prompt = () => document.body.classList.add('prompted');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(first, 'Install').click();
  await expect(first.locator('body')).toHaveClass('prompted');
  await expect(button(first, 'Install')).toBeHidden();

  await first.close();
  host.stop();
  await context.setOffline(true);
  const page = await context.newPage();
  const failed: string[] = [];
  page.on('requestfailed', (request) => failed.push(request.url()));
  await page.goto(DUEL);
  await playToResult(page, CHANDELIER);

  await page.goto('./#/lab/fused.shot?range=10');
  await expect(page.locator('main.lab')).toBeVisible();
  const kept = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => new URL(url).pathname);
  });
  for (const ending of ['.mp3', '.woff2', 'icon-512.png', 'licences.md'])
    expect(kept.join(' ')).toContain(ending);
  expect(await page.evaluate(async () => (await fetch('licences.md')).text())).toContain('phaser');
  expect(failed).toEqual([]);
});

test('an update waits for a battle in another tab, and is taken on the title', async ({
  page: title,
  context,
  host,
}) => {
  await visit(title);
  const battle = await context.newPage();
  await battle.addInitScript(spareTheProcessor);
  await battle.goto(BATTLE);
  await prompt(battle);
  await action(battle, 'end-turn').click();
  await prompt(battle);
  await battle.evaluate(() => document.body.classList.add('never-reloaded'));

  host.release();
  await title.reload();
  await button(title, 'Update').click({ timeout: 90_000 });
  await expect(title.getByText(/open in another tab/)).toBeVisible();

  // The host no longer has the old version's lab, which this tab has yet to load.
  await battle.evaluate(() => location.assign('#/lab/fused.shot'));
  await expect(battle.locator('main.lab')).toBeVisible();
  await battle.goBack();
  await action(battle, 'end-turn').click();
  expect(await prompt(battle)).toBe('orders');
  await expect(battle.locator('body')).toHaveClass('never-reloaded');
  await expect(button(battle, 'Update')).toBeHidden();
  await expect(title.locator('html')).not.toHaveAttribute('data-build');

  await battle.close();
  await expect(async () => {
    await button(title, 'Update')
      .click({ timeout: 1000 })
      .catch(() => {});
    await expect(title.locator('html')).toHaveAttribute('data-build', 'next', { timeout: 3000 });
  }).toPass();
  await button(title, /^Continue/).click();
  expect(await prompt(title)).toBe('orders');
});
