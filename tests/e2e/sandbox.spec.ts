import { expect, type Page } from '@playwright/test';
import { action, button, pointOf, preview, QUICK, test } from './playing.ts';

const at = (x: number, y: number) => ({ x, y });
const OKAFOR = at(4, 5);
const BRANDT = at(20, 7);

const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const label = (page: Page, text: string | RegExp) =>
  page.locator('.board-label', { hasText: text });
const log = (page: Page) => page.getByRole('region', { name: 'Dice log' });
const ready = (page: Page) => expect(page.locator('main')).toHaveAttribute('data-phase', 'ready');

async function open(page: Page, hash = '#/sandbox') {
  await page.goto(`?${QUICK}${hash}`);
  await ready(page);
}

/** The board here does not start at the corner of the page. */
async function placeOf(page: Page, square): Promise<[number, number]> {
  const [box, point] = [await page.locator('.board').boundingBox(), await pointOf(page, square)];
  return [box.x + point.x, box.y + point.y];
}

async function point(page: Page, square) {
  await page.mouse.move(...(await placeOf(page, square)), { steps: 2 });
}

async function click(page: Page, square) {
  await page.mouse.click(...(await placeOf(page, square)));
  await ready(page);
}

async function carry(page: Page, from, to) {
  await point(page, from);
  await page.mouse.down();
  await point(page, to);
}

test('overlays follow the pointer, a dragged soldier and the brush', async ({ page }) => {
  await open(page);
  await expect(preview(page)).toContainText('Volkov is seen by leaning');
  await point(page, at(6, 2));
  await expect(preview(page)).toContainText('That square is out of sight');

  await button(page, 'Shot').click();
  await point(page, BRANDT);
  await expect(preview(page)).toContainText('Partial');
  await carry(page, BRANDT, at(10, 5));
  await expect(preview(page)).toContainText('Floating');
  await expect(preview(page)).toContainText('12 m');
  await page.mouse.up();

  await radio(page, 'Paint').check();
  await button(page, 'Cargo').click();
  await carry(page, at(9, 4), at(9, 6));
  await page.mouse.up();
  await expect(preview(page)).toContainText('Full soft cover');
  await button(page, 'Undo').click();
  await expect(preview(page)).toContainText('Floating');

  await button(page, 'Range').click();
  await expect(preview(page)).toContainText('To 30 m: +0 to hit');
  await radio(page, 'Gravity').check();
  await expect(preview(page)).toContainText('To 15 m: +0 to hit');
  await radio(page, 'Soldier').check();
  await page.getByLabel('In his hands').selectOption('SMG');
  await expect(preview(page)).toContainText('To 10 m: +0 to hit');
  await radio(page, 'Quality Dice').check();
  await expect(preview(page)).toContainText('Brandt12 m: range d4');

  await button(page, 'Bounce').click();
  await button(page, 'Switch to zero g').click();
  await point(page, at(4, 2));
  await expect(preview(page)).toContainText('It bounces once');
  await button(page, 'Scatter').click();
  await page.mouse.click(...(await placeOf(page, at(12, 6))), { button: 'right' });
  await button(page, 'Throw').hover();
  await expect(label(page, 'Aim held')).toBeVisible();
  expect(await page.locator('.board-label.stop').count()).toBeGreaterThan(12);
});

test('fires, drifts on, undoes, and comes back from its link', async ({ page }) => {
  await open(page, '#/sandbox?show=shot');
  await carry(page, OKAFOR, at(12, 6));
  await page.mouse.up();
  await action(page, 'burst').click();
  await point(page, BRANDT);
  await expect(label(page, 'Recoil 4 m')).toBeVisible();
  await click(page, BRANDT);
  await expect(log(page)).toContainText('Okafor fires a burst at Brandt');
  await expect(log(page)).toContainText('Okafor is thrown back 4 m');
  await button(page, 'Next round').click();
  await expect(log(page)).toContainText('carried on by his momentum, 4 m a turn');
  const rolled = await log(page).innerText();
  await page.keyboard.press('z');
  await page.keyboard.press('z');
  await expect(log(page)).not.toContainText('Okafor');
  await button(page, 'Redo').click();
  await button(page, 'Redo').click();
  await expect(log(page)).toHaveText(rolled, { useInnerText: true });

  await radio(page, 'Add').check();
  await click(page, at(14, 2));
  await radio(page, 'Roll-Under').check();
  const { hash } = new URL(page.url());
  await page.goto('about:blank');
  await open(page, hash);
  await expect(radio(page, 'Roll-Under')).toBeChecked();
  await expect(page.getByRole('list', { name: 'Soldiers' }).getByRole('button')).toHaveCount(7);
  await point(page, BRANDT);
  await expect(preview(page)).toContainText('16 m');

  await page.getByRole('link', { name: 'Title screen' }).click();
  await expect(button(page, /^Play/)).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('list', { name: 'Soldiers' }).getByRole('button')).toHaveCount(7);

  await button(page, 'Editor').click();
  await expect(page.getByRole('heading', { name: 'Firing range' })).toBeVisible();
  await open(page, hash.slice(0, 60));
  await expect(page.getByRole('status')).toContainText('That link cannot be followed');
});

test('is worked by keys alone', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page);
  await expect(button(page, 'Menu')).toBeInViewport({ ratio: 1 });
  await page.getByRole('application').focus();
  for (const key of ['9', 'Shift+ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  await expect(preview(page)).toContainText('Not anchored: floating');
  await page.keyboard.press('Enter');
  await expect(log(page)).toContainText('Okafor is thrown back 4 m');
  await ready(page);
  await page.keyboard.press('4');
  await page.keyboard.press('/');
  await expect(page.getByRole('dialog', { name: 'Lab' })).toContainText('Third Law: Shot');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a finger drags, a tap aims, and a second tap fires', async ({ page }) => {
    await open(page, '#/sandbox?show=shot');
    const screen = await page.context().newCDPSession(page);
    for (const [type, square] of [['touchStart', BRANDT], ['touchMove', at(10, 5)], ['touchEnd']]) {
      const [x, y] = square ? await placeOf(page, square) : [];
      await screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: square ? [{ x, y }] : [],
      });
    }
    await expect(preview(page)).toContainText('12 m');
    await page.touchscreen.tap(...(await placeOf(page, at(17, 5))));
    await expect(preview(page)).toContainText('26 m');
    await expect(log(page)).not.toContainText('Okafor');
    await page.touchscreen.tap(...(await placeOf(page, at(17, 5))));
    await expect(log(page)).toContainText('Okafor fires at Sato');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
