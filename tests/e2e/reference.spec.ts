import { expect, type Page } from '@playwright/test';
import { action, button, pointOf, preview, prompt, QUICK, test } from './playing.ts';

const BATTLE = `?scenario=cargo-bay&seed=3&sides=human,human&${QUICK}`;

const rule = (page: Page, number: string) => page.locator(`article[data-rule="${number}"]`);
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const tipLine = (page: Page) => page.getByRole('status', { name: 'Rule tip' });

test('the reference is searched, filtered, and followed to other rules and the lab', async ({
  page,
}) => {
  await page.goto('');
  await button(page, 'Rules').click();
  await link(page, 'Every rule and table').click();
  await expect(page.locator('article')).toHaveCount(161);
  await expect(rule(page, 'U16')).toContainText('All four rulesets');

  await page.getByRole('searchbox').fill('Heavy ARMOR');
  await expect(page).toHaveURL(/#\/rules\?q=Heavy\+ARMOR$/);
  await expect(rule(page, 'H2').locator('mark').first()).toHaveText('Armour');
  await expect(rule(page, 'H2').getByRole('rowheader')).toHaveText([
    'Heavy armour',
    'Heavy exoskeleton',
  ]);
  await page.getByLabel('In play under').selectOption('d20');
  await page.getByLabel('Tag').selectOption('printed');
  await page.reload();
  await expect(rule(page, 'H2')).toBeVisible();
  await expect(rule(page, 'Q37')).toHaveCount(0);

  await page.goto('#/rules/h19');
  await expect(rule(page, 'H19')).toBeInViewport();
  await rule(page, 'H19').getByRole('link', { name: 'F2' }).click();
  await expect(rule(page, 'F2')).toBeInViewport();
  await page.goBack();
  await expect(rule(page, 'H19')).toBeInViewport();
  await rule(page, 'H19').locator('a[href^="#/lab/"]').first().click();
  await expect(page.getByRole('dialog', { name: 'Lab' })).toBeVisible();

  await page.goto('#/rules/H99');
  await expect(page.getByRole('alert')).toContainText('There is no rule “H99”');
});

test('tooltips, the card and the log lead to their rules, by mouse and by keyboard', async ({
  page,
}) => {
  await page.goto(BATTLE);
  await prompt(page);
  await action(page, 'burst').hover();
  await button(page, /^Rule H9/).click();
  await expect(page.getByRole('dialog', { name: /^H9/ })).toContainText('Reading');
  await link(page, 'Open in the reference').click();
  await expect(rule(page, 'H9')).toBeInViewport();
  await expect(page.getByRole('dialog', { name: /^H9/ })).toHaveCount(0);
  await button(page, 'Back to the game').click();

  await action(page, 'single').focus();
  for (const key of ['Shift+Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('dialog', { name: /^H9/ })).toBeVisible();
  await button(page, 'Close').click();

  await button(page, /^Penalty/).click();
  await expect(page.getByRole('dialog', { name: /^H21/ })).toBeVisible();
  await button(page, 'Close').click();

  await button(page, 'Whole log').click();
  const log = page.getByRole('dialog', { name: 'Dice log' });
  await log.getByText('Round 1').click();
  await log.getByRole('button', { name: 'Q8' }).first().click();
  await page.getByRole('dialog', { name: /^Q8/ }).locator('a[href^="#/lab/"]').first().click();
  await expect(page.getByRole('dialog', { name: 'Lab' })).toBeVisible();
});

test('a tip comes once, moves nothing, and can be turned off and brought back', async ({
  page,
}) => {
  await page.goto(BATTLE);
  await prompt(page);
  const corner = await pointOf(page, { x: 0, y: 0 });
  await expect(tipLine(page)).toContainText('Move first');
  expect(await pointOf(page, { x: 0, y: 0 })).toEqual(corner);
  const [tip, board] = [
    await tipLine(page).boundingBox(),
    await page.locator('.clearing').boundingBox(),
  ];
  expect(tip.x).toBeGreaterThanOrEqual(board.x + board.width);
  await button(page, 'Got it').click();

  await page.reload();
  await expect(tipLine(page)).toContainText('anchored');
  await button(page, 'Tips off').click();
  await expect(tipLine(page)).toHaveCount(0);

  await page.keyboard.press('Escape');
  await expect(page.getByRole('radio', { name: 'Off' })).toBeChecked();
  await button(page, 'Show them again').click();
  await button(page, 'Close').click();
  await expect(tipLine(page)).toContainText('Move first');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a long press explains an action without taking it, and a wide table scrolls', async ({
    page,
  }) => {
    await page.goto(BATTLE);
    await prompt(page);
    const { x, y } = await action(page, 'burst').boundingBox();
    const screen = await page.context().newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 20, y: y + 20 }],
    });
    await expect(page.getByRole('tooltip')).toBeVisible();
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await button(page, /^Rule H9/).tap();
    await expect(preview(page)).toContainText('Your orders');

    await link(page, 'Open in the reference').tap();
    await button(page, 'Contents').tap();
    await page
      .getByRole('navigation', { name: 'Contents' })
      .getByRole('link', { name: 'H1 Weapons' })
      .tap();
    const price = rule(page, 'H1').getByRole('columnheader', { name: 'Price' });
    await expect(price).not.toBeInViewport();
    await price.scrollIntoViewIfNeeded();
    await expect(price).toBeInViewport();
    await expect(rule(page, 'H1').getByRole('rowheader', { name: 'Revolver' })).toBeInViewport();
  });
});
