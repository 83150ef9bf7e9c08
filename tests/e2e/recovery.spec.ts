import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { seriousFaults } from './axe.ts';
import { action, button, clickSquare, prompt, QUICK, test } from './playing.ts';

const BATTLE = '?scenario=cargo-bay&seed=7&sides=human,normal&fog=off';
const WEBGL = 'speed=instant&renderer=webgl';

test.use({ deviceScaleFactor: 0.25 });

const dialog = (page: Page) => page.getByRole('alertdialog');
const log = (page: Page) => page.getByRole('region', { name: 'Log' });

async function pass(page: Page, turns: number) {
  for (let turn = 0; turn < turns; turn++) {
    await prompt(page);
    await action(page, 'end-turn').click();
  }
  await prompt(page);
  return log(page).innerText();
}

async function downloaded(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

/** Fails unless the errors so far were all of the kind that the test caused. */
function excuse(errors: string[], kind: RegExp) {
  expect(errors.splice(0).filter((error) => !kind.test(error))).toEqual([]);
}

const throwLater = (page: Page) =>
  page.evaluate(() => void setTimeout(() => JSON.parse('<b>spanner</b>')));

/** The board's picture, as the mean brightness of each cell of a coarse grid. */
async function pictureOf(page: Page) {
  const shot = await page.screenshot({ style: '.hud, .board-labels { visibility: hidden }' });
  return page.evaluate(async (base64) => {
    const file = await (await fetch(`data:image/png;base64,${base64}`)).blob();
    const size = { resizeWidth: 48, resizeHeight: 30, resizeQuality: 'high' } as const;
    const pen = new OffscreenCanvas(48, 30).getContext('2d');
    pen.drawImage(await createImageBitmap(file, size), 0, 0);
    return [...pen.getImageData(0, 0, 48, 30).data.filter((_, index) => index % 4 === 1)];
  }, shot.toString('base64'));
}

async function loseContext(page: Page, comesBack: boolean) {
  const canvas = page.locator('.board > div > canvas');
  await canvas.evaluate((old: HTMLCanvasElement, comesBack) => {
    const fate = old.getContext('webgl').getExtension('WEBGL_lose_context');
    old.classList.add('lost');
    // The game's patience ends when the test says, so a slow machine cannot change the outcome.
    const patience = new AbortController();
    AbortSignal.timeout = () => patience.signal;
    old.addEventListener('webglcontextlost', () =>
      setTimeout(() => (comesBack ? fate.restoreContext() : patience.abort())),
    );
    fate.loseContext();
  }, comesBack);
  await expect(canvas).not.toHaveClass('lost');
  return canvas.evaluate((next: HTMLCanvasElement) => (next.getContext('2d') ? 'canvas' : 'webgl'));
}

test.describe('a lost WebGL context', () => {
  // Any coarser, and the two renderers smooth a ship's edges too differently to compare.
  test.use({ reducedMotion: 'reduce', deviceScaleFactor: 0.5 });

  for (const [place, link] of [
    ['battle', BATTLE],
    ['space', '?scenario=ship-duel&seed=1&sides=human,normal'],
  ]) {
    test(`leaves the board as it was, whether or not it comes back (${place})`, async ({
      page,
    }) => {
      await page.goto(`${link}&${WEBGL}`);
      await prompt(page);
      await page.keyboard.press('+');
      let before = await pictureOf(page);
      const change = async () => {
        const now = await pictureOf(page);
        const changed = now.filter((value, cell) => Math.abs(value - before[cell]) > 8).length;
        return { now, changed };
      };
      await expect(async () => {
        const { now, changed } = await change();
        before = now;
        expect(changed).toBe(0);
      }).toPass();
      expect(new Set(before).size).toBeGreaterThan(30);

      for (const renderer of ['webgl', 'canvas']) {
        expect(await loseContext(page, renderer === 'webgl')).toBe(renderer);
        await expect.poll(async () => (await change()).changed).toBeLessThan(5);
      }
      if (place !== 'battle') return;
      await clickSquare(page, { x: 5, y: 7 });
      await expect(log(page)).toContainText('Okafor');
    });
  }
});

test('a worker that does not load, crashes or is killed is replaced, and plays the same', async ({
  page,
  errors,
}) => {
  await page.goto(`${BATTLE}&${QUICK}`);
  const undisturbed = await pass(page, 6);

  await page.goto('about:blank');
  await page.route(/ai-worker/, (route) => route.abort(), { times: 1 });
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...made: [URL]) {
        super(...made);
        Object.assign(window, { worker: this });
      }
    };
  });
  await page.goto(`${BATTLE}&${QUICK}`);
  await pass(page, 2);
  await page.workers().at(-1).evaluate("void setTimeout(() => { throw new Error('spanner') })");
  await pass(page, 2);
  await page.evaluate('worker.terminate()');
  expect(await pass(page, 2)).toBe(undisturbed);
  await expect(dialog(page)).toBeHidden();
  excuse(errors, /spanner|ERR_FAILED/);
});

test('an error offers the autosave, its export and a report, and never loops', async ({
  page,
  errors,
}) => {
  await page.goto(`${BATTLE}&${QUICK}`);
  const before = await pass(page, 1);
  await throwLater(page);
  await throwLater(page);
  await expect(dialog(page)).toContainText(/<b>spanner.*Your autosave is kept: Cargo/s);
  expect(await seriousFaults(page)).toEqual([]);
  const save = await downloaded(page, 'Export it');
  expect(JSON.parse(await downloaded(page, 'Download a report'))).toMatchObject({
    format: 'third-law-report',
    version: 1,
    game: JSON.parse(readFileSync('package.json', 'utf8')).version,
    error: { name: 'SyntaxError', stack: expect.stringContaining('JSON.parse') },
    browser: expect.stringContaining('Chrome'),
    settings: { speed: 'instant' },
    address: page.url(),
    save,
  });
  await button(page, 'Go back to the autosave').click();
  await expect(dialog(page)).toBeHidden();
  expect(await pass(page, 0)).toBe(before);

  await throwLater(page);
  await expect(dialog(page)).toContainText('This error has come before');
  await button(page, 'Carry on').click();
  await throwLater(page);
  await pass(page, 1);

  // Now the battle itself cannot go on, as no worker will load.
  await page.route(/ai-worker/, (route) => route.abort());
  await page.reload();
  while ((await prompt(page)) === 'orders') await action(page, 'end-turn').click();
  await expect(dialog(page)).toContainText(/cannot go on.*The AI stopped/s);
  await expect(button(page, 'Carry on')).toBeHidden();
  await button(page, 'Title screen').click();
  await expect(button(page, /^Continue/)).toBeVisible();
  excuse(errors, /spanner|ERR_FAILED|The AI stopped/);
});

test('a screen that cannot be drawn, or a rejection, leads back to the campaign', async ({
  page,
  errors,
}) => {
  await page.goto('./');
  await page.locator('[type=file]').setInputFiles('tests/fixtures/campaign-v1.json');
  const ship = await page.locator('.standing h1').innerText();
  await page.evaluate(() => {
    const { createElementNS } = document;
    document.createElementNS = () => {
      document.createElementNS = createElementNS;
      throw new Error('spanner');
    };
  });
  await button(page, /^Journal/).click();
  await expect(dialog(page)).toContainText(`Your autosave is kept: ${ship}`);
  await expect(page.locator('main')).toBeHidden();
  await button(page, 'Go back to the autosave').click();
  await expect(page.locator('.standing h1')).toHaveText(ship);

  await page.goto('#/');
  await page.evaluate(() => void Promise.reject('another spanner'));
  expect(JSON.parse(await downloaded(page, 'Export it'))).toMatchObject({ campaign: { ship } });
  excuse(errors, /spanner/);
});

test('a screen that does not load can be tried again', async ({ page, context, errors }) => {
  await page.goto('./');
  const lessons = page.getByRole('link', { name: /^Lessons/ });
  await lessons.waitFor();
  await context.setOffline(true);
  await lessons.click();
  await expect(dialog(page)).toContainText('did not load');
  await button(page, 'Try again').click();
  await expect(dialog(page)).toContainText('still cannot be reached');
  await context.setOffline(false);
  await button(page, 'Try again').click();
  await expect(page.locator('main.lessons')).toBeVisible();
  excuse(errors, /ERR_INTERNET_DISCONNECTED|dynamically imported|Unable to preload/);
});
