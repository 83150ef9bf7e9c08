import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { action, button, prompt, QUICK, test } from './playing.ts';

const BATTLE = `?scenario=cargo-bay&seed=7&sides=human,rush&${QUICK}`;
const SAVE = readFileSync(new URL('../fixtures/save-v1-fused.json', import.meta.url), 'utf8');

const logOf = (page: Page) => page.getByRole('log').innerText();

async function pass(page: Page, turns: number) {
  for (let turn = 0; turn < turns; turn++) {
    await prompt(page);
    await action(page, 'end-turn').click();
  }
  await prompt(page);
}

async function choose(page: Page, name: string) {
  await button(page, 'Menu').click();
  await button(page, name).click();
}

const pick = (page: Page, name: string, text: string) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(text) });

test('a reload or a new tab takes the battle up, and two tabs each keep their own', async ({
  page,
  context,
}) => {
  await page.goto(BATTLE);
  await pass(page, 3);
  const before = await logOf(page);
  await choose(page, 'Replay so far');
  await button(page, 'Back to the battle').click();
  // The replay is paused too, which `prompt` would take for the battle.
  await expect(action(page, 'end-turn')).toBeVisible();
  await page.reload();
  await prompt(page);
  expect(await logOf(page)).toBe(before);

  const other = await context.newPage();
  await other.goto(`?${QUICK}`);
  await button(other, /^Continue/).click();
  await pass(other, 2);
  await pass(page, 2);
  await expect(page.getByRole('alert')).toContainText('another tab');
  expect(await logOf(page)).toBe(await logOf(other));
  expect(await logOf(page)).not.toBe(before);

  await choose(page, 'Title screen');
  await button(page, /^Saves/).click();
  await expect(page.getByRole('region', { name: 'Autosaves' }).getByRole('listitem')).toHaveCount(
    2,
  );
});

test('a named save is kept, exported and opened, and a damaged file changes nothing', async ({
  page,
}) => {
  const name = '<b>Before</b> the lock';
  await page.goto(BATTLE);
  await pass(page, 2);
  const then = await logOf(page);
  await choose(page, 'Save or export');
  await page.getByLabel('Name').fill(name);
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Saved');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export as a file').click(),
  ]);
  const text = readFileSync(await file.path(), 'utf8');
  await button(page, 'Close').click();
  await pass(page, 2);
  await choose(page, 'Title screen');
  await button(page, /^Saves/).click();

  const named = page.getByRole('region', { name: 'Named saves' }).getByRole('listitem');
  await pick(page, 'cut.json', text.slice(0, -200));
  await expect(page.getByRole('alert')).toContainText('cut.json: not valid JSON');
  await expect(named).toHaveText([new RegExp(`^${name}`)]);
  await pick(page, 'whole.json', `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  await prompt(page);
  expect(await logOf(page)).toBe(then);
});

test('a full store says so, offers an export, and the battle goes on', async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await page.goto(BATTLE);
  await pass(page, 2);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  expect(JSON.parse(readFileSync(await file.path(), 'utf8')).moves.length).toBeGreaterThan(2);
});

test('a replay is played, stepped, scrubbed, seen from each side, and taken over', async ({
  page,
}) => {
  const moment = page.getByRole('slider', { name: 'Moment' });
  const settled = async () => {
    await expect(page.locator('main.battle')).toHaveAttribute('data-phase', 'paused');
    return logOf(page);
  };
  await page.goto(`?${QUICK}`);
  await pick(page, 'old.json', SAVE);
  await prompt(page);
  await choose(page, 'Replay so far');
  const opening = await settled();
  await button(page, 'Step').click();
  expect(await settled()).not.toBe(opening);
  await button(page, 'Back').click();
  expect(await settled()).toBe(opening);

  await button(page, 'Play').click();
  await expect(moment).toHaveValue(await moment.getAttribute('max'));
  const whole = await settled();
  await expect(page.getByRole('log').locator('.die.rolled:visible').first()).toBeVisible();

  const { x, y, width, height } = await moment.boundingBox();
  await page.mouse.move(x + width - 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 4, y + height / 2, { steps: 5 });
  await page.mouse.up();
  const own = await settled();
  expect([opening, whole]).not.toContain(own);
  await page.getByRole('radio', { name: 'Everything' }).check();
  expect(await settled()).not.toBe(own);

  await button(page, 'Take over from here').click();
  await page.getByRole('dialog').getByRole('combobox').last().selectOption('human');
  await button(page, 'Take over').click();
  expect(await prompt(page)).toBe('hand-over');
  await button(page, 'Ready').click();
  expect(await prompt(page)).toBe('orders');
});

test('a random battle starts from the title, and its address starts it again', async ({
  page,
  context,
}) => {
  await page.goto(`?${QUICK}`);
  await button(page, /^Random battle/).click();
  await button(page, 'Begin').click();
  await prompt(page);
  const other = await context.newPage();
  await other.goto(page.url().replace('?', `?${QUICK}&`));
  await prompt(other);
  expect(await logOf(other)).toBe(await logOf(page));
});
