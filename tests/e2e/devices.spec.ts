import { expect, type Locator, type Page } from '@playwright/test';
import { plugIn, push, steerTo, tilt } from './gamepad.ts';
import { action, button, clickSquare, pointOf, preview, prompt, QUICK, test } from './playing.ts';

const log = (page: Page) => page.locator('[role=log]').first();
const result = (page: Page) => page.getByRole('dialog', { name: 'Result' });
const answer = (page: Page, text: string) =>
  page.locator('[aria-label=Preview] button', { hasText: text });
const isOffered = async (page: Page, id: string) =>
  (await page.locator(`[data-action="${id}"][aria-disabled="false"]`).count()) > 0;
const cursor = (page: Page) =>
  page.locator('.grid-cursor').evaluate(({ style }) => ({
    x: Number(style.getPropertyValue('--x')),
    y: Number(style.getPropertyValue('--y')),
  }));

async function type(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(page: Page, control: Locator) {
  for (let presses = 0; presses < 80; presses++) {
    if (await control.evaluate((each) => each === document.activeElement)) return;
    await type(page, 'Tab');
  }
  throw new Error(`Tab does not reach ${control}`);
}

/** The player's side, which is listed first, did more than pass its turns. */
async function expectShotsFired(page: Page) {
  await expect(result(page).locator('.luck').first()).toContainText(/Expected hits\s*[0.]*[1-9]/);
}

async function openTitle(page: Page) {
  // Play draws its own seed, which this keeps the same on every run.
  await page.addInitScript(() => {
    const { random } = Math;
    Math.random = () => (document.querySelector('main.title') ? 0.618034 : random());
  });
  await page.goto(`?${QUICK}`);
  await expect(page.getByRole('link', { name: /^New here/ })).toBeVisible();
}

test('a battle is played from the title to its result by keyboard alone', async ({ page }) => {
  await openTitle(page);
  await tabTo(page, button(page, /^Play/));
  await type(page, 'Enter');
  await expect(button(page, 'Begin')).toBeFocused();
  await type(page, 'ArrowLeft');
  await expect(button(page, 'Begin')).not.toBeFocused();
  await type(page, 'Escape');
  await expect(button(page, 'Briefing')).toBeFocused();
  await type(page, 'Enter');
  await expect(button(page, 'Begin')).toBeFocused();
  await type(page, 'Enter');
  await prompt(page);

  const start = await cursor(page);
  const name = await preview(page).getByRole('heading').textContent();
  await type(page, ';');
  await expect(page.getByRole('dialog', { name: 'Soldier’s sheet' })).toContainText(name);
  await type(page, 'Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await type(page, 'ArrowLeft');
  await expect(page.locator('.board-label.cost')).toBeVisible();
  await type(page, 'Enter');
  await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'false');
  await type(page, 'z');
  await expect.poll(() => cursor(page)).toEqual(start);

  while ((await prompt(page)) === 'orders') {
    const key = (await isOffered(page, 'rally')) ? 'q' : 't';
    await type(page, key);
    if (await answer(page, 'Confirm').isEnabled()) await type(page, 'Enter');
    else {
      await type(page, 'Escape', 'Home', 'ArrowRight', 'ArrowRight', 'ArrowRight');
      await type(page, (await page.locator('.board-label.cost').count()) ? 'Enter' : 'e');
    }
  }
  await expectShotsFired(page);
  await tabTo(page, button(page, 'Title screen'));
  await type(page, 'Enter');
  await expect(page.locator('.ways :focus')).toBeVisible();
});

test('a key is rebound by a swap, and outlasts a reload', async ({ page }) => {
  await page.goto(`?scenario=cargo-bay&seed=1&sides=human,human&${QUICK}`);
  await prompt(page);
  await tabTo(page, button(page, 'Menu'));
  await type(page, 'Enter');
  await page.locator('summary', { hasText: 'Actions' }).click();
  await button(page, 'End the turn: E').press('Enter');
  await type(page, 'f');
  await expect(page.getByText('“Fit the map” (battle) had it, and is now E.')).toBeVisible();
  await type(page, 'Escape');
  await expect(button(page, 'Menu')).toBeFocused();

  await page.reload();
  await prompt(page);
  await expect(action(page, 'end-turn').locator('kbd')).toHaveText('F');
  const name = await preview(page).getByRole('heading').textContent();
  await type(page, 'e', 'F1');
  await expect(page.getByRole('dialog', { name: 'Controls' })).toContainText('End the turnF');
  await expect(preview(page).getByRole('heading')).toHaveText(name);
  await type(page, 'F1');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await type(page, 'f');
  await expect(preview(page).getByRole('heading')).not.toHaveText(name);
});

test('a click lands on its square after the window is resized', async ({ page }) => {
  await page.goto(`?scenario=cargo-bay&seed=1&sides=human,human&${QUICK}`);
  await prompt(page);
  await type(page, 'Home');
  const start = await cursor(page);
  const goal = { ...start, y: start.y - 1 };
  for (const size of [
    { width: 620, height: 860 },
    { width: 1700, height: 640 },
  ]) {
    const before = await pointOf(page, goal);
    await page.setViewportSize(size);
    await expect.poll(() => pointOf(page, goal)).not.toEqual(before);
    await expect
      .poll(() => page.locator('.board canvas').first().boundingBox())
      .toMatchObject(size);
    await clickSquare(page, goal);
    await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'false');
    await type(page, 'Home');
    expect(await cursor(page)).toEqual(goal);
    await type(page, 'z');
    await expect.poll(() => cursor(page)).toEqual(start);
  }
});

test('a gamepad starts a battle from the title, moves and fires', async ({ page }) => {
  await openTitle(page);
  await plugIn(page);
  await push(page, 'A');
  await steerTo(page, button(page, /^Play/));
  await push(page, 'A');
  await expect(button(page, 'Begin')).toBeFocused();
  await push(page, 'A');
  await prompt(page);
  await expect(page.locator('.pad-hints')).toContainText('X Next target');

  const start = await cursor(page);
  await tilt(page, [-1, 0.2, 0, 0]);
  expect(await cursor(page)).toEqual({ ...start, x: start.x - 1 });
  await push(page, 'A');
  await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'false');
  for (;;) {
    await push(page, 'X');
    if (await answer(page, 'Confirm').isEnabled()) break;
    await push(page, 'Y', 'Y');
    expect(await prompt(page)).toBe('orders');
  }
  const [name, target] = (await preview(page).getByRole('heading').textContent()).split(' → ');
  await push(page, 'A');
  await expect(log(page)).toContainText(`${name} fires at ${target}`);

  await page.evaluate(() => {
    window.pad.isPlugged = false;
  });
  await expect(page.locator('.pad-hints')).toHaveCount(0);
  const polls = await page.evaluate(() => window.pad.polls);
  await prompt(page);
  await type(page, 'ArrowUp');
  expect(await page.evaluate(() => window.pad.polls)).toBe(polls);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  const squareSize = async (page: Page) =>
    (await pointOf(page, { x: 1, y: 0 })).x - (await pointOf(page, { x: 0, y: 0 })).x;

  async function tapSquare(page: Page, square: { x: number; y: number }) {
    const { x, y } = await pointOf(page, square);
    await page.touchscreen.tap(x, y);
  }

  /** Moves fingers from one set of places to another. */
  async function slide(page: Page, from: { x: number; y: number }[], to: typeof from) {
    const screen = await page.context().newCDPSession(page);
    for (const [type, places] of [
      ['touchStart', from],
      ['touchMove', to],
      ['touchEnd', []],
    ]) {
      const touchPoints = places.map((place, id) => ({ ...place, id }));
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
  }

  test('a battle is played from the title to its result by touch alone', async ({ page }) => {
    await openTitle(page);
    await button(page, /^Play/).tap();
    await button(page, 'Begin').tap();
    await prompt(page);
    const size = await squareSize(page);
    expect(size).toBeGreaterThanOrEqual(44);
    for (const name of ['Undo', 'End turn'])
      await expect(button(page, name)).toBeInViewport({ ratio: 0.9 });

    const beside = { x: 2, y: 6 };
    const { x, y } = await pointOf(page, beside);
    const apart = (gap: number) => [
      { x, y: y - gap },
      { x, y: y + gap },
    ];
    await slide(page, apart(40), apart(60));
    await expect.poll(() => squareSize(page)).toBeCloseTo(size * 1.5, -1);
    const pinched = await pointOf(page, beside);
    expect(Math.hypot(pinched.x - x, pinched.y - y)).toBeLessThan(6);
    await slide(page, [{ x, y }], [{ x: x + 30, y }]);
    await expect.poll(async () => (await pointOf(page, beside)).x).toBeCloseTo(pinched.x + 30, -1);
    await expect(page.locator('.board-label.cost')).toHaveCount(0);

    await tapSquare(page, beside);
    await answer(page, 'Cancel').tap();
    await tapSquare(page, beside);
    await expect(page.locator('.board-label.cost')).toContainText('Tap again');
    await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'true');
    await tapSquare(page, beside);
    await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'false');

    while ((await prompt(page)) === 'orders') {
      for (const id of ['rally', 'single', 'end-turn']) {
        if (!(await isOffered(page, id))) continue;
        await action(page, id).tap();
        if (await answer(page, 'Confirm').isEnabled()) break;
      }
      await answer(page, 'Confirm').tap();
    }
    await expectShotsFired(page);
  });
});
