import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { startMatch } from '../../src/match/match.ts';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import { parseScenario } from '../../src/scenario/parse.ts';
import {
  action,
  button,
  clickSquare,
  pointAt,
  pointOf,
  preview,
  prompt,
  QUICK,
  test,
} from './playing.ts';

/** A link cannot script its dice, so this finds a seed whose battle opens in a given order. */
function seedOpeningWith(...names: string[]) {
  const scenario = parseScenario(JSON.parse(readFileSync('maps/cargo-bay.json', 'utf8')));
  for (let seed = 1; ; seed++) {
    const { order, roster } = startMatch({ scenario, ruleset: FUSED, seed, fog: false }).view(null);
    if (names.every((name, place) => roster[order[place]].name === name)) return seed;
  }
}

const SEED = seedOpeningWith('Okafor', 'Volkov', 'Sato');
const HOT_SEAT = `?scenario=cargo-bay&seed=${SEED}&sides=human,human`;
const ROUND_THE_STACK = { x: 6, y: 7 };
const OUT_OF_SIGHT = { x: 1, y: 4 };
const ON_THE_RAIL = { x: 17, y: 8 };

const log = (page) => page.getByRole('region', { name: 'Dice log' });

test('a move shows its cost first, and can be undone', async ({ page }) => {
  await page.goto(`${HOT_SEAT}&${QUICK}`);
  await prompt(page);
  await pointAt(page, ROUND_THE_STACK);
  await expect(page.locator('.board-label.cost')).toContainText('COST 4', { ignoreCase: true });
  await clickSquare(page, ROUND_THE_STACK);
  await expect(log(page)).toContainText('Okafor crawls');
  await button(page, 'Undo').click();
  await expect(log(page)).not.toContainText('Okafor crawls');
  await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'true');
});

test.describe('at full resolution', () => {
  test.use({ deviceScaleFactor: 1 });

  for (const renderer of ['canvas', 'webgl']) {
    test(`a burst shows its odds and recoil, then its dice (${renderer})`, async ({ page }) => {
      await page.goto(`${HOT_SEAT}&speed=fast&renderer=${renderer}`);
      await prompt(page);
      await clickSquare(page, ROUND_THE_STACK);
      await expect(log(page)).toContainText('Okafor crawls');
      await action(page, 'end-turn').click();
      await expect(page.getByRole('region', { name: 'Soldier' })).toContainText('Volkov');
      await action(page, 'end-turn').click();
      await expect(page.getByRole('region', { name: 'Soldier' })).toContainText('Sato');
      await prompt(page);
      await clickSquare(page, ON_THE_RAIL);
      await expect(log(page)).toContainText('Sato crawls');
      await action(page, 'burst').click();
      await expect(preview(page)).toContainText(/Sato → Okafor.*Suppressed only.*Hit on/s);
      await expect(page.locator('.board-label.recoil')).toBeVisible();
      await button(page, 'Confirm').click();
      await expect(log(page)).toContainText('Sato fires a burst at Okafor');
      await expect(log(page)).toContainText('Sato is thrown back');
    });
  }
});

test('the board pans by dragging, zooms by the wheel, and fits again', async ({ page }) => {
  await page.goto(`${HOT_SEAT}&${QUICK}`);
  await prompt(page);
  const corner = () => pointOf(page, { x: 0, y: 0 });
  const fitted = await corner();
  await pointAt(page, { x: 11, y: 7 });
  await page.mouse.wheel(0, -400);
  await expect.poll(async () => (await corner()).x).toBeLessThan(fitted.x - 50);
  const zoomed = await corner();
  await page.mouse.down();
  await page.mouse.move(800, 500, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await corner()).x).toBeGreaterThan(zoomed.x);
  await button(page, 'Fit the map').click();
  await expect.poll(corner).toEqual(fitted);
});

test('with fog, the screen is covered whenever the side changes', async ({ page }) => {
  await page.goto(`${HOT_SEAT}&fog=on&${QUICK}`);
  const cover = page.getByRole('region', { name: 'Hand-over' });
  await expect(cover).toContainText('Salvage crew');
  await button(page, 'Ready').click();
  await prompt(page);
  await clickSquare(page, OUT_OF_SIGHT);
  await expect(log(page)).toContainText(/Okafor (crawls|pushes)/);
  await action(page, 'end-turn').click();
  await expect(cover).toContainText('Company security');
  await expect(cover).toHaveCSS('background-color', /^rgb\(/);
  expect(await cover.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await button(page, 'Ready').click();
  await expect(page.getByRole('region', { name: 'Soldier' })).toContainText('Volkov');
  await expect(log(page)).not.toContainText(/Okafor (crawls|pushes)/);
});

test('after a hand-over, a side is shown what it saw meanwhile', async ({ page }) => {
  await page.goto(`${HOT_SEAT}&fog=on&${QUICK}`);
  await button(page, 'Ready').click();
  await prompt(page);
  await clickSquare(page, ROUND_THE_STACK);
  await expect(log(page)).toContainText('Okafor crawls');
  await action(page, 'end-turn').click();
  await button(page, 'Ready').click();
  await action(page, 'end-turn').click();
  await expect(page.getByRole('region', { name: 'Soldier' })).toContainText('Sato');
  await prompt(page);
  await clickSquare(page, ON_THE_RAIL);
  await expect(log(page)).toContainText('Okafor is spotted');
  while ((await prompt(page)) === 'orders') await action(page, 'end-turn').click();
  await button(page, 'Ready').click();
  await expect(log(page)).toContainText('Sato is spotted');
});

test('a bad link says what is wrong, as text', async ({ page }) => {
  await page.goto('?scenario=<b>moon</b>');
  await expect(page.getByText('There is no scenario “<b>moon</b>”')).toBeVisible();
});
