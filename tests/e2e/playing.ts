import { test as base, expect, type Page } from '@playwright/test';

/** As for a player who has turned off the title's battle and the sound, so no test pays for them. */
export function spareTheProcessor() {
  try {
    localStorage['third-law.settings'] ??= '{"playsTitleBattle":false,"volume":0}';
  } catch {
    // A blank page has no storage.
  }
}

/**
 * A test that fails if any tab logs an error or throws one, or if any tab or worker asks another
 * host for anything. A test that causes errors on purpose takes them out of `errors`.
 */
export const test = base.extend<{ errors: string[] }>({
  errors: [
    async ({ context, baseURL }, use) => {
      const errors: string[] = [];
      const strays: string[] = [];
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (thrown) => errors.push(thrown.error().message));
      context.on('request', (request) => {
        const { protocol, origin, href } = new URL(request.url());
        if (protocol !== 'data:' && origin !== new URL(baseURL ?? '').origin) strays.push(href);
      });
      await use(errors);
      expect(errors).toEqual([]);
      expect(strays, 'requests to another host').toEqual([]);
    },
    { auto: true },
  ],
  page: async ({ page }, use) => {
    await page.addInitScript(spareTheProcessor);
    await use(page);
  },
});

export const QUICK = 'speed=instant&renderer=canvas';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const action = (page: Page, id: string) => page.locator(`[data-action="${id}"]`);
export const preview = (page: Page) => page.getByRole('region', { name: 'Preview' });

/** Waits until the game needs a person, and says what for. */
export async function prompt(page: Page) {
  // An assertion would wait longer and longer between its looks, and a battle waits many times.
  const phase = await page.waitForFunction(
    () =>
      document
        .querySelector<HTMLElement>('main.battle')
        ?.dataset.phase?.match(/orders|hand-over|over|broken|paused/)?.[0],
    undefined,
    { polling: 25 },
  );
  return phase.jsonValue();
}

/** Where the centre of a square is on the screen. */
export function pointOf(page: Page, square: { x: number; y: number }) {
  return page.locator('.board').evaluate((board, { x, y }) => {
    const read = (name: string) => Number.parseFloat(board.style.getPropertyValue(name));
    const size = read('--square');
    return { x: read('--origin-x') + x * size, y: read('--origin-y') + y * size };
  }, square);
}

export async function pointAt(page: Page, square: { x: number; y: number }) {
  const { x, y } = await pointOf(page, square);
  await page.mouse.move(x, y);
}

export async function clickSquare(page: Page, square: { x: number; y: number }) {
  const { x, y } = await pointOf(page, square);
  await page.mouse.click(x, y);
}

async function tryAction(page: Page, id: string) {
  await action(page, id).click();
  // A search by role reads every button on the page, and a battle would make hundreds.
  const choice = (text: string) => page.locator('[aria-label=Preview] button', { hasText: text });
  const isReady = await choice('Confirm').isEnabled();
  await choice(isReady ? 'Confirm' : 'Cancel').click();
  return isReady;
}

/** One order of a plain player: he rallies or fires if he can, and else makes for the goal. */
async function giveOrder(page: Page, goal: { x: number; y: number }) {
  const offered = await page
    .locator('[data-action][aria-disabled="false"]')
    .evaluateAll((controls) => controls.map((control) => control.dataset.action));
  for (const id of ['rally', 'work', 'burst', 'single', 'fire'])
    if (offered.includes(id) && (await tryAction(page, id))) return;
  await pointAt(page, goal);
  if (await page.locator('.board-label.cost').count()) await clickSquare(page, goal);
  else await action(page, 'end-turn').click();
}

/** Plays every human seat to the result screen. Returns how often the screen was handed over. */
export async function playToResult(page: Page, goal: { x: number; y: number }) {
  let handOvers = 0;
  for (let phase = await prompt(page); phase !== 'over'; phase = await prompt(page)) {
    expect(phase).not.toBe('broken');
    if (phase === 'hand-over') {
      handOvers++;
      await button(page, 'Ready').click();
    } else await giveOrder(page, goal);
  }
  const result = page.getByRole('dialog', { name: 'Result' });
  await expect(result).toContainText('Actual hits');
  await expect(result).toContainText('Expected hits');
  return handOvers;
}
