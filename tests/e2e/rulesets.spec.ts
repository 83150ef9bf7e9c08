import { expect } from '@playwright/test';
import {
  action,
  button,
  clickSquare,
  playToResult,
  pointAt,
  preview,
  prompt,
  QUICK,
  test,
} from './playing.ts';

const LOCK = { x: 11, y: 13 };

for (const [name, id, track, rule] of [
  ['Quality Dice', 'quality', /^Wounds: 0 of/, /^Q13$/],
  ['Hard d20', 'd20', /^(HP lost|Penalty): 0 of/, /^H7$/],
  ['Roll-Under', '2d6', /^Damage: 0 of/, /^U1$/],
] as const) {
  test(`a battle under ${name} is set up and played to its result`, async ({ page }) => {
    await page.goto(`?${QUICK}`);
    await button(page, /^Hot-seat/).click();
    await page.getByRole('radio', { name: new RegExp(`^${name}`) }).check();
    await page.getByLabel('Company security').selectOption('rush');
    await page.getByLabel('Seed').fill('7');
    await button(page, 'Briefing').click();
    await button(page, 'Begin').click();
    await prompt(page);
    expect(page.url()).toContain(`ruleset=${id}`);
    await expect(page.getByRole('region', { name: 'Mission' })).toContainText(name);
    await expect(page.getByRole('img', { name: track })).toBeVisible();
    await playToResult(page, LOCK);
    await page.keyboard.press('Escape');
    await button(page, 'Whole log').click();
    await expect(
      page.getByRole('dialog', { name: 'Dice log' }).getByText(rule).first(),
    ).toBeAttached();
  });
}

test('on Landing Pad a soldier boards, and a rover drives, fires and sets down its passenger', async ({
  page,
}) => {
  const card = page.getByRole('region', { name: 'Soldier' });
  const log = page.getByRole('log');
  const passUntil = async (name: string) => {
    const active = page.getByRole('list', { name: 'Turn order' }).locator('[aria-current=true]');
    while ((await prompt(page)) && !(await active.innerText()).includes(name))
      await action(page, 'end-turn').click();
  };
  const take = async (id: string) => {
    await action(page, id).click();
    await button(page, 'Confirm').click();
  };
  await page.goto(`?scenario=landing-pad&options=short-ranges&seed=2&sides=human,human&${QUICK}`);
  await passUntil('Lefevre');
  await take('board');
  await expect(log).toContainText('Lefevre boards Heron');

  await passUntil('Mule');
  await expect(card).toContainText('Idowu, Park');
  await clickSquare(page, { x: 3, y: 7 });
  await action(page, 'fire-mount').click();
  await pointAt(page, { x: 25, y: 7 });
  await expect(preview(page)).toContainText('fire control d6');
  await expect(preview(page)).toContainText('front armour d12×2');
  await button(page, 'Confirm').click();
  await expect(log).toContainText('Mule fires at Sentry');

  await passUntil('Mule');
  await take('leave');
  await expect(log).toContainText('Park gets out of Mule');
});
