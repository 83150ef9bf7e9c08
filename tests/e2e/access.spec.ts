import { expect } from '@playwright/test';
import { seriousFaults } from './axe.ts';
import { overflowing, tooSmallForAFinger, unitsInCapitals } from './fit.ts';
import { action, button, pointAt, prompt, QUICK, test } from './playing.ts';
import { WALKS } from './walk.ts';

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  for (const [part, walk] of Object.entries(WALKS))
    test(`${part}: each screen passes axe, fits, and suits a finger`, ({ page }) =>
      walk(page, async (name) => {
        expect.soft(await seriousFaults(page), `${name}: axe`).toEqual([]);
        expect.soft(await overflowing(page), `${name}: off the side`).toEqual([]);
        expect.soft(await tooSmallForAFinger(page), `${name}: under 44 px`).toEqual([]);
        expect.soft(await unitsInCapitals(page), `${name}: units`).toEqual([]);
      }));
});

test('a screen reader hears the turn, the square and each result', async ({ page }) => {
  const [news, pointed] = ['news', 'pointed'].map((name) => page.locator(`[data-voice=${name}]`));
  await page.goto(`?scenario=cargo-bay&seed=7&sides=human,easy&fog=off&${QUICK}`);
  await prompt(page);
  await expect(news).toContainText(/Your turn: Okafor, at column \d+, row \d+/);
  await pointAt(page, { x: 12, y: 12 });
  await expect(pointed).toContainText('column 12, row 12. Objective: Cargo lock');
  await page.keyboard.press('ArrowRight');
  await expect(pointed).toContainText('wall, full hard cover, column 4, row 6');

  await action(page, 'burst').click();
  await expect(pointed).toContainText(/miss \d+%/i);
  expect(await seriousFaults(page), 'the wide layout').toEqual([]);
  await button(page, 'Confirm').click();
  await expect(news).toContainText(/ fires at \w+: .*Your turn: (?!Okafor)/);

  await page.goto(`?scenario=hull-walk&seed=3&sides=random,normal&${QUICK}`);
  await expect(page.getByRole('dialog')).toHaveAccessibleDescription(/^Victory for .* in round/);
  await expect(button(page, 'Fight again')).toBeFocused();
});

test('text size and motion follow the settings, and are remembered', async ({ page }) => {
  const root = page.locator('html');
  const choose = (name: string) => page.getByRole('radio', { name, exact: true }).check();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('');
  await expect(root).toHaveAttribute('data-motion', 'reduced');
  await expect(page.locator('body')).toHaveCSS('font-size', '14px');
  await button(page, 'Settings').click();
  await choose('Full');
  await choose('200%');
  await page.goto(`?scenario=cargo-bay&seed=7&sides=human,easy&${QUICK}`);
  await prompt(page);
  await expect(root).toHaveAttribute('data-motion', 'full');
  await expect(page.locator('body')).toHaveCSS('font-size', '28px');
  await expect(page.locator('.hud'), 'the small layout').toHaveCSS('display', 'grid');
  expect(await overflowing(page)).toEqual([]);
  await button(page, 'Menu').click();
  await choose('100%');
  await expect(page.locator('.hud'), 'the large layout').toHaveCSS('display', 'block');
});

test.describe('at a pixel ratio of 3', () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 });

  test('the board has every pixel of the screen, upright and on its side', async ({ page }) => {
    const canvas = page.locator('.board canvas').last();
    await page.goto(`?scenario=cargo-bay&seed=7&sides=human,easy&${QUICK}`);
    await expect(canvas).toHaveJSProperty('width', 1170);
    await expect(canvas).toHaveCSS('width', '390px');
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(canvas).toHaveJSProperty('width', 2532);
    await expect(canvas).toHaveCSS('width', '844px');
  });
});
