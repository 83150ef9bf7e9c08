import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { button, prompt, QUICK, test } from './playing.ts';

const HOSTILE = '<b>x</b>';
const FIXTURE = JSON.parse(readFileSync('tests/fixtures/squad-v1.json', 'utf8'));

const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).click();
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const cards = (page: Page) => page.getByRole('list', { name: 'Your squads' }).locator('> li');
const saved = (page: Page) => expect(page.getByText('Saved', { exact: true })).toBeVisible();

function pick(page: Page, squad: object) {
  const buffer = Buffer.from(JSON.stringify(squad));
  return page
    .locator('[type="file"]')
    .setInputFiles({ name: 'theirs.json', mimeType: 'application/json', buffer });
}

test('a squad is built, found after a reload, fought with and shared', async ({ page }) => {
  const warnings = region(page, 'Faults and traps');
  await page.goto(`?${QUICK}`);
  await page.getByRole('link', { name: /^Squads/ }).click();
  await button(page, /^New squad/).click();
  await page.getByLabel('Squad’s name').fill(HOSTILE);
  await button(page, /^Blank/).click();
  await page.getByLabel('Soldier’s name').fill(`${HOSTILE} Ward`);
  await expect(page.getByLabel('The squad’s hero')).toBeChecked();

  await choose(page, 'Gear');
  await button(page, /^Carbine/).click();
  await expect(region(page, 'Armoury')).toContainText('untrained with his carbine');
  await button(page, 'Buy carbine').click();
  await expect(warnings).toContainText('untrained');
  const harm = region(page, 'His odds')
    .getByText(/^Harm \d/)
    .first();
  const untrained = await harm.innerText();

  await choose(page, 'Training');
  await button(page, 'Small Arms 4').click();
  await button(page, 'Infantry Tactics 3').click();
  await expect(page.getByText('89 points left')).toBeVisible();
  await expect(page.getByText('Leadership 2')).toBeVisible();
  await expect(warnings).not.toContainText('untrained');

  await choose(page, 'Gear');
  await expect(harm).not.toHaveText(untrained);
  await expect(warnings).toContainText('may run dry');
  await button(page, 'Add a pack for the carbine').dblclick();
  await expect(warnings).not.toContainText('may run dry');
  await choose(page, 'Modifications');
  await button(page, /^EM assist/).click();
  const promised = await page
    .locator('.before-and-after')
    .first()
    .getByText(/^Harm/)
    .allInnerTexts();
  await expect(harm).toHaveText(promised[0] ?? '');
  await button(page, 'Fit EM assist').click();
  await expect(harm).toHaveText(promised[1] ?? '');
  await choose(page, 'Armour');
  await button(page, /^Spacesuit/).click();
  await button(page, 'Wear spacesuit').click();
  await button(page, 'Undo').click();
  await expect(warnings).toContainText('no airtight suit');
  await button(page, 'Redo').click();

  // An illegal squad is kept too.
  await page.getByLabel('Budget').fill('100');
  await saved(page);
  await page.reload();
  await expect(button(page, 'Fight with it')).toBeDisabled();
  await expect(region(page, 'Squad')).toContainText('$2,221 spent');
  await page.getByLabel('Budget').fill('3000');
  await button(page, 'Share').click();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await button(page, 'Close').click();

  await page.getByLabel('Squad’s name').fill(`${HOSTILE} again`);
  await saved(page);
  await page.goto(link.replace('#', `?${QUICK}#`));
  await expect(page.getByLabel('Squad’s name')).toHaveValue(HOSTILE);
  await button(page, 'All squads').click();
  await expect(cards(page).getByRole('heading')).toHaveText([HOSTILE, `${HOSTILE} again`]);

  await button(page, 'Fight with it').first().click();
  await expect(region(page, 'Side 2’s soldiers').getByLabel('Budget')).toHaveValue('2221');
  await page.getByLabel('Salvage crew').selectOption('normal');
  await button(page, 'Briefing').click();
  await button(page, 'Begin').click();
  const result = page.getByRole('dialog', { name: 'Result' });
  expect(await prompt(page)).toBe('over');
  await expect(result).toContainText(`${HOSTILE} Ward`);
  const battle = page.url();
  await button(page, 'New skirmish').click();
  await expect(region(page, 'Side 1’s soldiers').locator(':checked')).toContainText(HOSTILE);

  await page.goto(battle.replace('#', `&${QUICK}#`));
  expect(await prompt(page)).toBe('over');
  await expect(result).toContainText(`${HOSTILE} Ward`);
});

test('an illegal file, a cut link and a damaged record are named, and harm nothing', async ({
  page,
}) => {
  await page.goto('#/squads');
  await pick(page, FIXTURE);
  await button(page, 'Print').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('article')).toHaveCount(FIXTURE.soldiers.length);
  await expect(page.getByRole('button')).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });
  await button(page, 'Close').click();
  await button(page, 'All squads').click();
  const before = await cards(page).innerText();

  await pick(page, { ...FIXTURE, budget: 5 });
  await expect(page.getByRole('alert')).toContainText(/theirs.json: .*over the budget of \$5\./);
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('third-law-squads');
        opening.onsuccess = () => {
          const change = opening.result.transaction('squads', 'readwrite');
          change.objectStore('squads').put({ version: 99, savedAt: 0, text: '' }, 'later');
          change.oncomplete = resolve;
        };
      }),
  );
  await page.goto('?#/squads/abcde');
  await expect(page.getByRole('alert')).toContainText('damaged or cut short');
  await expect(cards(page).last()).toContainText('a newer version of the game');
  expect(await cards(page).first().innerText()).toBe(before);

  await button(page, 'Duplicate').click();
  await expect(cards(page)).toHaveCount(3);
  await button(page, 'Delete').first().click();
  await button(page, 'Delete it').click();
  await expect(cards(page)).toHaveCount(2);
  expect(await cards(page).first().innerText()).toBe(before);
});

test('with storage full, the builder says so and its squad can still be exported', async ({
  page,
}) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await page.goto('#/squads');
  await button(page, /^Have the AI buy one/).click();
  await expect(page.getByRole('alert')).toContainText('storage is full');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const { name } = JSON.parse(readFileSync(await file.path(), 'utf8'));
  await expect(page.getByLabel('Squad’s name')).toHaveValue(name);
});
