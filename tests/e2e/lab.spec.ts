import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { PUBLIC_RULES } from '../../src/lab/index.ts';
import { parseScenario } from '../../src/scenario/parse.ts';
import { packScenario } from '../../src/scenario/share.ts';
import { action, button, preview, prompt, QUICK, test } from './playing.ts';

test.use({ viewport: { width: 1280, height: 720 } });

const lab = (page: Page) => page.getByRole('dialog', { name: 'Lab' });
const odds = (scope) =>
  scope.getByRole('list', { name: 'Odds', exact: true }).getByRole('listitem');
const rowsOf = (page: Page) => lab(page).locator('.data-table tbody tr');
const dice = (page: Page) => page.getByLabel('type in real dice');

const soldier = (name: string, x: number, y: number) => ({
  name,
  at: { x, y },
  levels: { combat: 3, physique: 3, 'small-arms': 3 },
  weapons: [{ id: 'assault-rifle', rounds: 30 }],
  armour: 'vest',
});

/** Two alike, each behind a barrier, so that it does not matter who is first. */
const DUEL = packScenario(
  parseScenario({
    format: 'third-law-scenario',
    version: 1,
    id: 'duel',
    name: 'Duel',
    summary: 'A duel.',
    rulesets: ['fused', 'd20', 'quality', '2d6'],
    gravity: true,
    roundLimit: 9,
    winnerAtLimit: 1,
    map: ['.=..........', '............', '..........=.'],
    sides: [
      { name: 'Blue', orders: 'Win.', soldiers: [soldier('Ames', 0, 0)] },
      { name: 'Orange', orders: 'Win.', soldiers: [soldier('Bose', 11, 2)] },
    ],
  }),
);

test('every rule opens from the catalogue, rolls, and has a chart with a table', async ({
  page,
}) => {
  await page.goto(`?${QUICK}`);
  await page.getByRole('link', { name: /^Lab/ }).click();
  await expect(page.getByRole('heading', { name: 'Rules lab' })).toBeVisible();
  const ids = await page
    .locator('a[data-rule]')
    .evaluateAll((all) => all.map((a) => a.dataset.rule));
  expect(ids.toSorted()).toEqual(PUBLIC_RULES.map(({ id }) => id).toSorted());
  await page.locator('a[data-rule]').first().click();
  for (const id of ids) {
    await page.getByLabel('Rule', { exact: true }).selectOption(id);
    const main = page.locator(`main[data-rule="${id}"]`);
    await main.getByRole('button', { name: 'Roll', exact: true }).click();
    await expect(main.locator('.roll-verdict')).toContainText('a chance of');
    await expect(main.locator('.plot .axis-name')).toHaveCount(2);
    await expect(rowsOf(page).first()).toContainText('%');
  }
});

test('under each ruleset the preview, the lab and the command line agree', async ({ page }) => {
  const asked = [];
  for (const [ruleset, shot] of [
    ['fused', 'single'],
    ['d20', 'single'],
    ['quality', 'fire'],
    ['2d6', 'fire'],
  ]) {
    await page.goto(`?ruleset=${ruleset}&seed=1&sides=human,human&fog=off&${QUICK}#/play/${DUEL}`);
    await prompt(page);
    await action(page, shot).click();
    await expect(odds(preview(page)).first()).toBeVisible();
    const previewed = await odds(preview(page)).allInnerTexts();
    await preview(page).getByRole('link', { name: 'Open in lab' }).click();
    await expect(odds(lab(page))).toHaveText(previewed);
    await expect(page.getByLabel('Weapon', { exact: true })).toHaveValue('assault-rifle');
    const [, rule, query] = /#\/lab\/(.*)\?(.*)/.exec(page.url());
    expect(rule).toBe(`${ruleset}.shot`);
    const shown = await rowsOf(page).locator('td:nth-child(2)').allInnerTexts();
    asked.push({ rule, input: Object.fromEntries(new URLSearchParams(query)), shown });

    // The battle is as it was left, and the roll that follows opens with its dice.
    await button(page, 'Back to the game').click();
    await button(page, 'Confirm').click();
    const roll = page.getByRole('log').locator('.roll').first();
    await expect(roll).toBeVisible();
    const faces = await roll.locator('.die text').allTextContents();
    await roll.getByRole('link', { name: 'Open in lab' }).click();
    await expect(odds(lab(page))).toHaveText(previewed);
    await expect(lab(page).locator('.roll-step .die text')).toHaveText(faces);
    if (ruleset !== 'fused') continue;
    await page.goBack();
    await expect(lab(page)).toBeHidden();

    await page.reload();
    await prompt(page);
    await roll.getByRole('link', { name: 'Open in lab' }).click();
    await expect(odds(lab(page))).toHaveText(previewed);
    await page.reload();
    await button(page, 'Back to the game').click();
    await expect(roll).toBeVisible();
  }
  const input = asked.map((each) => JSON.stringify(each)).join('\n');
  const lines = execFileSync('npm', ['run', '-s', 'cli', '--', 'odds', '--batch'], { input });
  expect(
    String(lines)
      .trim()
      .split('\n')
      .map((line) => Object.values(JSON.parse(line).odds)),
  ).toEqual(
    asked.map(({ shown }) =>
      shown.map((text) => expect.closeTo(Number.parseFloat(text.replace('<', '')) / 100, 3.5)),
    ),
  );
});

test('a bad link and an impossible die each get a message beside the field', async ({ page }) => {
  await page.goto('./#/lab/fused.shoot');
  await expect(page.getByLabel('Rule', { exact: true })).toHaveAccessibleDescription(
    /did you mean "fused.shot"/,
  );
  await page.goto('./#/lab/fused.shot?skill=<b>high&armor=vest');
  const skill = page.getByLabel('Ranged skill', { exact: true });
  await expect(skill).toHaveAccessibleDescription(/whole number from 0 to 20, not "<b>high"/);
  await expect(rowsOf(page)).toHaveCount(0);
  await skill.fill('3');
  await expect(lab(page)).toContainText('unknown input "armor", did you mean "armour"?');
  await button(page, 'Leave it out').click();
  await dice(page).fill('14 12 9');
  await expect(dice(page)).toHaveAccessibleDescription('die 3 is a d8, which cannot show 9');
  await expect(page.locator('.roll-step h3')).toHaveText([/To hit/, /Location/, /Severity/]);
  await page
    .getByRole('group', { name: /Roll a d8/ })
    .getByRole('button', { name: '2' })
    .click();
  await expect(page.locator('.roll-verdict')).toContainText('Severe');
  await button(page, 'Step through').click();
  await button(page, 'Next step').click();
  await page.reload();
  await expect(page.locator('.roll-step h3')).toHaveText([/To hit/, /Location/]);
});

test('curves, heat maps, pins and ten thousand rolls follow the inputs, and are links', async ({
  page,
}) => {
  await page.goto('./#/lab/fused.shot');
  await button(page, 'Curve').click();
  await expect(page.getByRole('list', { name: 'Key' })).toContainText('SingleBurst');
  await expect(page.getByRole('region', { name: 'Curve' })).toHaveAttribute('aria-busy', 'false');
  const saving = page.waitForEvent('download');
  await button(page, 'Export CSV').click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toContain('\r\n1,0.63875,0.55,');

  await button(page, 'Heat map').click();
  await page.getByTitle('SMG, Heavy armour').click();
  await expect(page.getByLabel('Weapon', { exact: true })).toHaveValue('smg');

  await button(page, 'Side by side').click();
  await button(page, 'Pin this setup').click();
  await page.getByLabel('Slide: Ranged skill').press('ArrowRight');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Pinned' })).toContainText('Ranged skill: 3');
  await expect(page.getByRole('region', { name: 'Now' })).toContainText('Ranged skill: 4');

  await button(page, '10,000 rolls').click();
  await button(page, 'Roll 10,000 times').click();
  await expect(lab(page)).toContainText('After 10,000 rolls');

  await page.getByLabel('Rule', { exact: true }).selectOption('compare');
  await page.getByLabel('Cover', { exact: true }).selectOption('crate');
  await expect(odds(page.getByRole('region', { name: 'Third Law' })).first()).toHaveText(
    'Miss 49%',
  );
});

test('on a phone a link shows its view, and none is wider than the screen', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const rest of [
    '?seed=1',
    '?view=curve',
    '?view=heat',
    '?view=trials',
    '?view=pinned&pin=d20.shot',
  ]) {
    await page.goto('./#/lab');
    await expect(page.getByRole('heading', { name: 'Rules lab' })).toBeVisible();
    await page.goto(`./#/lab/fused.shot${rest}`);
    await expect(lab(page).locator('.roll-verdict, .plot svg, .heat-map').last()).toBeInViewport();
    await expect(lab(page).locator('.plot svg, .heat-map')).toBeVisible();
    expect(
      await lab(page)
        .locator('main')
        .evaluate((main) => main.scrollWidth),
    ).toBe(360);
  }
});
