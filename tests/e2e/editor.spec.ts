import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { parseScenario } from '../../src/scenario/parse.ts';
import { seriousFaults } from './axe.ts';
import { button, prompt, QUICK, test } from './playing.ts';

const EDITOR = `./?${QUICK}#/editor`;
const MARKUP = '<img src=x onerror=alert(1)>';

const problems = (page: Page) => page.getByRole('region', { name: 'Problems' });
const turnTo = (page: Page, name: string) => page.getByRole('radio', { name }).click();
const title = (page: Page) => page.getByRole('heading', { level: 1 });

/** Presses on the first square and lets go on the last. */
async function drag(page: Page, ...squares: [number, number][]) {
  const points = await page.locator('.editor-board').evaluate((board, all) => {
    const read = (name: string) => Number.parseFloat(board.style.getPropertyValue(name));
    const { left, top } = board.getBoundingClientRect();
    return all.map(([x, y]) => [
      left + read('--left') + (x + 0.5) * read('--square'),
      top + read('--top') + (y + 0.5) * read('--square'),
    ]);
  }, squares);
  for (const [index, [x, y]] of points.entries()) {
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function openEditor(page: Page) {
  await page.goto(EDITOR);
  await expect(page.locator('.editor-board canvas[aria-busy="false"]')).toBeAttached();
}

async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, name).last().click(),
  ]);
  return readFileSync(await download.path());
}

const exported = async (page: Page) => JSON.parse(String(await downloaded(page, 'Export JSON')));

async function rename(page: Page, name: string) {
  await turnTo(page, 'Scenario');
  await page.getByLabel('Name').fill(name);
}

async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, contents]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents], fileName));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

test.use({ viewport: { width: 1280, height: 720 } });

test('a map is drawn, put right, played, and still there afterwards', async ({ page }) => {
  await openEditor(page);
  await drag(page, [8, 1], [8, 7], [8, 14]);
  await button(page, 'Soldier').click();
  await drag(page, [3, 3]);
  await button(page, 'Defenders').click();
  await drag(page, [8, 6]);
  await expect(problems(page)).toContainText('Varga starts at 8,6, which is wall');
  await drag(page, [8, 6], [15, 6]);
  await expect(problems(page)).toContainText('Abiola cannot reach the enemy');
  await button(page, 'Objective').click();
  await drag(page, [11, 3], [13, 5]);
  await page.keyboard.press('b');
  await button(page, 'Door').click();
  await drag(page, [8, 3], [8, 4]);
  await expect(problems(page)).toHaveText('Ready to play');
  await page.keyboard.press('Control+z');
  await expect(problems(page)).toContainText('cannot reach');
  await button(page, 'Redo').click();

  await button(page, 'Play').click();
  expect(await prompt(page)).toBe('orders');
  await expect(page.locator('main.battle')).toContainText('Hold the position');
  await page.keyboard.press('Escape');
  await button(page, 'Back to the editor').click();
  await expect(button(page, 'Undo')).toBeEnabled();
  await page.reload();
  const { map, objectives } = await exported(page);
  expect(map.map((row: string) => row[8]).join('')).toBe('###++###########');
  expect(objectives).toMatchObject([{ area: { x: 11, y: 3, width: 3, height: 3 } }]);
});

test('a dropped Tiled map with no classes is asked about, and goes back to Tiled', async ({
  page,
}) => {
  const rows = ['22222222', '21111112', '21131112', '21111112', '22222222'];
  const tmx = `<map orientation="orthogonal" width="8" height="5" tilewidth="16" tileheight="16">
    <tileset firstgid="1" name="dungeon" tilewidth="16" tileheight="16" tilecount="4" columns="2"/>
    <layer name="ground" width="8" height="5"><data encoding="csv">${[...rows.join('')]}</data></layer>
  </map>`;
  await page.goto(`./?${QUICK}`);
  await drop(page, 'cellar.tmx', tmx);
  await page.getByLabel('dungeon 1 · used 22 times').selectOption('Wall');
  await page.getByLabel('dungeon 2 · used once').selectOption('Crate');
  expect(await seriousFaults(page)).toEqual([]);
  await button(page, 'Open the map').click();
  await expect(problems(page)).toContainText('Ready to play');
  await expect(problems(page)).toContainText('17 squares have no tile with a terrain class');
  const scenario = await exported(page);
  expect(scenario.map).toEqual(['########', '#......#', '#..C...#', '#......#', '########']);
  const zip = unzipSync(await downloaded(page, 'Export to Tiled'));
  expect(Object.keys(zip)).toEqual(['cellar.tmx', 'third-law.tsx', 'third-law.png']);
  expect(Buffer.from(zip['third-law.png'])).toEqual(readFileSync('assets/tiled/third-law.png'));
});

test('a file loses nothing by being saved, and markup in it stays text, down a link too', async ({
  page,
}) => {
  const written = JSON.parse(readFileSync('tests/fixtures/scenario-v2.json', 'utf8'));
  await openEditor(page);
  await drop(page, 'file.json', JSON.stringify({ ...written, name: MARKUP, briefing: [MARKUP] }));
  await expect(title(page)).toHaveText(MARKUP);
  await button(page, 'Save').click();
  await expect(page.getByText(`Saved “${MARKUP}”`)).toBeVisible();
  await rename(page, 'Changed');
  await button(page, 'Open').click();
  await page.getByRole('region', { name: 'Saved scenarios' }).getByText(MARKUP).click();
  expect(await exported(page)).toEqual({
    ...parseScenario(written),
    name: MARKUP,
    briefing: [MARKUP],
  });
  await button(page, 'Copy link').click();
  await page.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await button(page, 'Briefing').click();
  await expect(page.getByRole('paragraph').filter({ hasText: MARKUP })).toBeVisible();
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
});

test('two tabs keep their own drafts, and neither saves over the other unasked', async ({
  page,
  context,
}) => {
  await openEditor(page);
  await drag(page, [3, 3]);
  const other = await context.newPage();
  await openEditor(other);
  await drag(other, [4, 3]);
  await button(other, 'Save').click();
  await expect(other.getByText('Saved “New scenario”')).toBeVisible();
  await page.reload();
  await button(page, 'Save').click();
  await button(page, 'Keep both').click();
  await expect(title(page)).toHaveText('New scenario 2');
  expect((await exported(page)).map[3]).toMatch(/^#\.\.#\./);
  expect((await exported(other)).map[3]).toMatch(/^#\.\.##/);
});

test('a full store gives a message and an export', async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
    Storage.prototype.setItem = refuse;
    IDBObjectStore.prototype.put = refuse;
  });
  await openEditor(page);
  await rename(page, 'Precious');
  await expect(button(page, 'Export it')).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('storage is full');
  expect(await exported(page)).toMatchObject({ name: 'Precious' });
});
